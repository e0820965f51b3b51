behaviours:
  brawl:
    skilled: {at_least: normal}
    fail: {find_hostile: {within: 360}, pass: scrap, fail: forage}
    pass: {find_hostile: {within: 420}, pass: fight, fail: {dodge: {}, fail: prepare}}

  # Easy bots use three weapons, and never dodge.
  scrap:
    pick_weapon:
      choices: [{weapon: shotgun, to: 140, odds: 50%}, {weapon: rocket_launcher, from: 120, odds: 20%}, {weapon: pistol}]
    then: {follow_target: {closer: 70%, restless: 20%, sidestep: 60}}

  fight:
    detonate: {}
    then:
      pick_weapon:
        choices:
          - {weapon: anti_louse_gun, against: louse, from: 90, to: 320}
          - {weapon: bomb_layer, to: 110, odds: 40%}
          - {weapon: remote_layer, to: 170, odds: 25%}
          - {weapon: phase_gun, to: 140, odds: 20%}
          - {weapon: shotgun, to: 150}
          - {weapon: louse_launcher, from: 240, to: 400, odds: 12%}
          - {weapon: grenade_thrower, from: 140, to: 270, odds: 20%}
          - {weapon: rocket_launcher, from: 110, to: 340, odds: 70%}
          - {weapon: rifle}
          - {weapon: pistol}
      then: {dodge: {}, fail: manoeuvre}

  manoeuvre:
    skilled: {at_least: hard}
    fail: {collect: {within: 90}, fail: {follow_target: {closer: 70%, restless: 60%, sidestep: 70}}}
    pass:
      hurt: {below: 40%}
      pass: {collect: {within: 320}, fail: circle}
      fail: {collect: {within: 140}, fail: circle}

  circle:
    follow_target: {closer: 65%, restless: 100%, sidestep: 90}

  # With nobody in sight, it sometimes lays a mine or a remote bomb.
  prepare:
    chance: {odds: 12%}
    pass: {lay: {weapon: mine_layer}, pass: forage, fail: {lay: {weapon: remote_layer}, then: forage}}
    fail: forage

  forage:
    collect: {within: 400}
    fail: {investigate: {}, fail: {roam: {}, fail: {scout: {}}}}
