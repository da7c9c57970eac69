Watch one sunrise all the way through.: watch one sunrise all the way through
