game: tanks
title: Tanks
tick: 32ms

modes:
  deathmatch:
    title: Team deathmatch
    teams: 2
    seats: 12
    map: highlands
    match: match
    team: team
    seat: seat

kinds:
  match:
    visible: always
    match: {time_limit: 5m, score_limit: 30}

  team:
    visible: always
    score: {per_kill: 1}

  seat:
    visible: always
    spawner: {units: [medium_tank, light_tank, heavy_tank], delay: 3s}
    record: {}
    beacon: {cooldown: 1s}
