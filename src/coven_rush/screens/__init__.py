"""The screens that can fill the window, and the stack that holds them."""
