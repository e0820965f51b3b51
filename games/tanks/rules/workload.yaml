# What `fogline sim` and `fogline load` run: an endless melee whose map grows with it.
# Changing these numbers makes figures incomparable with those in the docs.

modes:
  benchmark:
    hidden: true
    seats: 16
    map: proving_ground
    match: endless_match
    team: team
    seat: benchmark_seat

maps:
  proving_ground:
    size: 1024
    for_seats: 16
    hills: {across: 350, height: 160, even: true}
    scatter: {kind: benchmark_crate, count: 50, room: 30}

kinds:
  endless_match:
    extends: match
    match: {time_limit: 0, score_limit: 0}

  benchmark_seat:
    extends: seat
    spawner: {units: benchmark_tank, delay: 0, anywhere: true}

  benchmark_tank:
    extends: tank
    body: {length: 30, width: 30, height: 10, mass: 2000}
    tracks: {speed: 126, reverse: 63, acceleration: 36, turning: 120}
    health: {points: 600}
    sight: {range: 260}
    radar: {range: 600}
    turret: {traverse: 120}
    gun: {ammunition: benchmark_bullet, range: 550, scatter: 75, magazine: 2, cooldown: 32ms, reload: 64ms}
    bot: {alert: 550, aim_error: 0, restless: 20%}

  benchmark_bullet:
    look: {shape: shell}
    projectile: {speed: 850, damage: 40, vary: 50%}

  benchmark_crate:
    visible: remembered
    look: {shape: rock}
    body:
      circles: [{x: -14, radius: 14}, {radius: 14}, {x: 14, radius: 14}]
      height: 50
      mass: 1000
    slides: {}
    opaque: {}
