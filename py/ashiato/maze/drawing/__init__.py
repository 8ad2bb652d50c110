"""A maze as a picture: plain, as a bitmap, in a notebook, or clean for publishing."""
