"""Tonight's money: the pool, the prizes and the cash box."""
