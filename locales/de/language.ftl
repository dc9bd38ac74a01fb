language-name = Deutsch
language-direction = ltr
language-offer = Auf Deutsch
language-decline = Nein, danke
