"""From one state to the next, once `judging` has accepted the action."""
