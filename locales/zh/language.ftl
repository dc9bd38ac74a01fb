language-name = 简体中文
language-direction = ltr
language-offer = 简体中文版
language-decline = 不用了，谢谢
