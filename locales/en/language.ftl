### What every other language's pages know of this one. It is read alone, so it can't use another file's messages.

# In the picker.
language-name = English
# "ltr" or "rtl".
language-direction = ltr
# A link in a phone's header, for a reader of this language who is on a page in another. At most 14 letters.
language-offer = In English
# The name of the button that closes that offer.
language-decline = No, thanks
