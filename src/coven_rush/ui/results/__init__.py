"""The results of a night: what they say, and the page that shows them."""
