language-name = Українська
language-direction = ltr
language-offer = Українською
language-decline = Ні, дякую
