language-name = Português
language-direction = ltr
language-offer = Em português
language-decline = Agora não
