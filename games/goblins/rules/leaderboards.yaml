economy:
  leaderboards:
    weekly_frags:
      title: Frags this week
      statistic: kills
      reset: weekly
      prizes:
        - {up_to: 1, gives: {balance: 1000}}
        - {up_to: 10, gives: {balance: 300}}
    best_streak:
      title: Longest streak
      statistic: best_streak
      score: best
