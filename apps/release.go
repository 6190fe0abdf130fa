package apps

// Release is the version of Lorraine that this machine belongs to.
const Release = "1.1.0"
