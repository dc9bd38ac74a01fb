language-name = Français
language-direction = ltr
language-offer = En français
language-decline = Non, merci
