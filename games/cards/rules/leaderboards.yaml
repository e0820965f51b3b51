economy:
  leaderboards:
    weekly_towers:
      title: Towers this week
      statistic: towers
      reset: weekly
      prizes:
        - {up_to: 1, gives: {balance: 1000}}
        - {up_to: 10, gives: {balance: 300}}
    fastest_master:
      title: Fastest win against the master
      quest: the_master
      statistic: milliseconds
      unit: milliseconds
      score: best
      order: lowest
