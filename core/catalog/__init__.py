"""What a company's database means, and who may do what with it."""
