language-name = Español
language-direction = ltr
language-offer = En español
language-decline = No, gracias
