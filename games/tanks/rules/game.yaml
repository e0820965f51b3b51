game: tanks
title: Tanks
tick: 32ms

modes:
  deathmatch:
    title: Team deathmatch
    parameters:
      map: {title: Map, default: highlands, choices: [highlands, gap, crater, village]}
      teams: {title: Teams, default: 2, min: 2, max: 4}
      team_size: {title: Team size, default: 6, min: 1, max: 16}
      time_limit: {title: Time limit, default: 5m, min: 30s, max: 30m}
      kill_limit: {title: Kill limit, default: 30, min: 1, max: 500}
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
