lorraine editions
lorraine pbswitch --edition 1 --headless --frames 1 --screenshot old.png
lorraine verify old.png
