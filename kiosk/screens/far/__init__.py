"""The far layout, to be read from 8 m. Nothing is set small: what does not fit takes turns."""
