# Each breed trades one strength for another, so nothing that can be bought wins a ranked match.

economy:
  items:
    goblin:
      title: Goblin
      description: Neither quick nor tough, and proud of both.
      starter: true
      levels: {kind: goblin}
    runt:
      title: Runt
      description: A sixth faster and harder to hit, with a fifth less health.
      price: 400
      levels: {kind: runt}
    brute:
      title: Brute
      description: Slow and broad, with nearly a third more health.
      price: 400
      levels: {kind: brute}

  loadout: {min: 1, max: 3}

  rewards:
    brawl:
      win: 120
      draw: 60
      loss: 40
      least_time: 30s
      per: {kills: {pays: 5, cap: 100}, best_streak: {pays: 5, cap: 40}}
    duel:
      win: 130
      draw: 80
      loss: 45
      least_time: 15s
      per: {kills: {pays: 8, cap: 40}}
    rumble:
      win: 180
      draw: 90
      loss: 60
      least_time: 30s
      per: {kills: {pays: 6, cap: 90}}

  quests:
    pecking_order:
      title: Pecking order
      story: Three whelps have taken your corner of the pit. Be first to five frags.
      mode: brawl
      parameters: {map: pit, teams: 4, kill_limit: 5, difficulty: easy}
      reward: 200
      repeat: 20
    louse_keeper:
      title: Louse keeper
      story: Win in the crypt, and take at least three lice for a walk on the way.
      mode: brawl
      parameters: {map: crypt, teams: 6, kill_limit: 10, difficulty: normal}
      goals: {lice: {at_least: 3}}
      needs: pecking_order
      reward: 300
      item: runt
      repeat: 50
    king_of_the_warren:
      title: King of the warren
      story: Eleven veterans want the crown. Win, with four frags in one life.
      mode: brawl
      parameters: {map: warren, teams: 12, kill_limit: 15, difficulty: hard}
      goals: {best_streak: {at_least: 4}}
      needs: louse_keeper
      reward: 800
      item: brute
      repeat: 120

  bank: {daily: 100}
