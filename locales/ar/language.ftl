language-name = العربية
language-direction = rtl
language-offer = بالعربية
language-decline = لا، شكرًا
