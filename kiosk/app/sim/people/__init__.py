"""A table of people, who move the cards as real ones do. The demo plays with them, and the benches judge by them."""
