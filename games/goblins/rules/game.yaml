game: goblins
title: Goblins
tick: 32ms

modes:
  brawl:
    title: Free-for-all
    free_for_all: true
    kit: only
    match: match
    team: team
    seat: seat
    objects_per_seat: 12
    spare_objects: 80
    parameters:
      map: {title: Arena, default: warren, choices: [warren, crypt, pit]}
      teams: {title: Goblins, default: 8, min: 2, max: 16}
      kill_limit: {title: Frag limit, default: 20, min: 1, max: 200}
      time_limit: {title: Time limit, default: 5m, min: 30s, max: 30m}
      difficulty: {title: Bots, default: normal}
      bots: {title: Bots in empty seats, default: on}

  duel:
    title: Ranked duel
    free_for_all: true
    seats: 2
    map: pit
    kit: only
    match: duel_match
    team: team
    seat: seat
    spare_objects: 80
    absence: {grace: 30s, units: idle}
    ranked: {}

  rumble:
    title: Ranked free-for-all
    free_for_all: true
    seats: 6
    map: crypt
    kit: only
    match: rumble_match
    team: team
    seat: seat
    spare_objects: 80
    absence: {grace: 45s}
    ranked: {}

  # What `fogline sim` and `fogline load` run: a brawl with no end.
  benchmark:
    hidden: true
    free_for_all: true
    seats: 16
    map: warren
    match: match
    team: team
    seat: seat
    objects_per_seat: 12
    spare_objects: 80

kinds:
  match:
    visible: always
    match: {}
    friendly_fire: {share: 50%}
    titles:
      list:
        butcher: {title: Butcher, description: Most frags, for: kills}
        rampager: {title: Rampager, description: Longest run of frags in one life, for: best_streak, needs: {best_streak: {at_least: 3}}}
        bruiser: {title: Bruiser, description: Most damage done, for: damage}
        survivor: {title: Survivor, description: Fewest deaths of those who fought, for: deaths, fewest: true, needs: {kills: {at_least: 1}}}
        cannon_fodder: {title: Cannon fodder, description: Most deaths, for: deaths}
        pincushion: {title: Pincushion, description: Most damage taken, for: wounds}
        trigger_happy: {title: Trigger-happy, description: Most shots fired, for: shots}
        louse_herd: {title: Louse herd, description: Most lice launched, for: lice}
        magpie: {title: Magpie, description: Most crates opened, for: crates}
        sucker: {title: Sucker, description: Most traps sprung, for: traps}
        tourist: {title: Tourist, description: Most often teleported, for: teleports}
        own_worst_enemy: {title: Own worst enemy, description: Most deaths by their own hand, for: suicides}

  duel_match: {extends: match, match: {time_limit: 3m, score_limit: 5}}
  rumble_match: {extends: match, match: {time_limit: 5m, score_limit: 15}}

  team:
    visible: always
    score: {per_kill: 1}

  seat:
    visible: always
    # Swapping breeds at once would be a free refill of ammunition.
    spawner: {units: [goblin, runt, brute], delay: 2s, swap: 0}
    record: {}
    exploits: {lice: louse_launcher, traps: [booby_trap, poison_crate, louse_crate]}
