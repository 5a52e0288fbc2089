"""What every layer needs: errors, limits, argument checks, pickling and wording."""
