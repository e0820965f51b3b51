economy:
  statistics:
    merit: {sum: {wins: 50, kills: 10, captures: 15, structures: 25}}

  leaderboards:
    weekly_kills:
      title: Kills this week
      statistic: kills
      reset: weekly
      prizes:
        - {up_to: 1, gives: {balance: 1000}}
        - {up_to: 10, gives: {balance: 300}}
    daily_damage:
      title: Most damage in a battle
      statistic: damage
      score: best
      reset: daily
      keep: 7
      prizes: {up_to: 3, gives: {balance: 150}}
    season:
      title: Season merit
      statistic: merit
      reset: seasonal
      days: 91
      prizes:
        - {up_to: 1, gives: {balance: 5000}}
        - {up_to: 10, gives: {balance: 2000}}
        - {up_to: 100, gives: {balance: 500}}
    fastest_first_blood:
      title: Fastest First blood
      quest: first_blood
      statistic: milliseconds
      unit: milliseconds
      score: best
      order: lowest
    clans:
      title: Clan war
      statistic: merit
      entrants: clans
      reset: weekly
      prizes:
        - {up_to: 1, gives: {balance: 500}}
        - {up_to: 3, gives: {balance: 200}}
