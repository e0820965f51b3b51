game: heist

modes:
  vault:
    seats: 6
    map: cellar
    match: match
    team: team
    seat: thief
    bring: {items: {lockpick: 3}, at_stake: true}
  town:
    seats: 4
    map: cellar
    match: town
    team: team
    seat: thief
    persistent: {}
    bring: {items: {lockpick: 3}}

maps:
  cellar: {size: 256}

kinds:
  match: {visible: always, match: {time_limit: 10m}}
  town: {visible: always}
  team: {visible: always, score: {}}
  thief: {visible: always, thief: {gem_price: 40}}

economy:
  currencies:
    gold: {}
  items:
    lockpick: {stack: 5}
    gem: {stack: 99}
  rewards:
    vault: {win: 100, per: {safes: {pays: 10, cap: 100}}}
    town: {win: 1}
