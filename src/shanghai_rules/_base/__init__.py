"""What every layer needs: errors, limits, argument checks and wording."""
