package apps

// Release returns the version of Lorraine that this machine belongs to.
func Release() string { return "1.1.0" }
