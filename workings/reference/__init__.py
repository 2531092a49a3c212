"""What makes a set of checked pages a reference: practice, a formula sheet, notebooks, search, and code that runs."""
