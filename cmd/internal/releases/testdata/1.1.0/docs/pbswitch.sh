lorraine pbswitch
