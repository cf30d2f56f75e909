"""Art tools, benchmarks, balance trials and staged scenes. Playing imports none of them."""
