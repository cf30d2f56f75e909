"""The window, devices, the loop and the workers."""
