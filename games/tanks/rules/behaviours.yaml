# A bot starts at the top of its tree about once a second. Each step tries one
# rule, and continues with its pass or fail branch. A then branch stands for both.

behaviours:
  # Deathmatch.
  skirmish:
    find_hostile: {}
    pass: fight
    fail: {collect: {}, fail: hunt}

  # Base assault: every third seat stays at home, and every other takes outposts.
  siege:
    one_in: {seats: 3}
    pass: defend_base
    fail: {one_in: {seats: 2}, pass: take_ground, fail: attack_base}

  attack_base:
    find_hostile: {within: 500}
    then:
      can_hit: {}
      pass: fight
      fail: {collect: {within: 250}, fail: {assault: {}, fail: skirmish}}

  defend_base:
    find_hostile: {within: 900}
    pass: {defend: {radius: 520}}
    fail: {collect: {within: 400}, fail: {defend: {radius: 520}}}

  # Wave creeps shoot what they pass, and stop only for the base.
  march:
    find_hostile: {within: 450}
    then: {assault: {}, fail: skirmish}

  # Capture points.
  take_ground:
    find_hostile: {within: 600}
    then: {capture: {}, fail: attack_base}

  # A squad's units, until they are given an order.
  escort:
    find_hostile: {within: 500}
    then: {follow_leader: {}, fail: skirmish}

  fight:
    skilled: {at_least: normal}
    fail: {follow_target: {restless: 10%}}
    pass: {skilled: {at_least: hard}, pass: outfight, fail: {follow_target: {closer: 90%}}}

  # Finishes off the weak, never stands still, and when badly hurt breaks off for 3 s in every 15.
  outfight:
    find_hostile: {prefer: weakest}
    then:
      hurt: {below: 30%}
      fail: circle
      pass:
        collect: {within: 350}
        fail:
          recall: {note: 1}
          pass: {retreat: {}}
          fail:
            recall: {note: 2}
            pass: circle
            fail: {remember: {note: 1, for: 3s}, then: {remember: {note: 2, for: 15s}, then: {retreat: {}}}}

  circle:
    follow_target: {closer: 85%, restless: 100%, sidestep: 160}

  hunt:
    investigate: {}
    fail: {scout: {}}

  # The benchmark's bots.
  brawl:
    find_hostile: {within: 550}
    pass: {follow_target: {restless: 0}}
    fail: hunt

kinds:
  # What a vehicle extends so that a bot can play it, and a player can give it orders.
  crewed:
    abstract: true
    controls: {}
    orders: {}
    bot:
      aim_error: 26
      lead: 80%
      easy: {think: 1.4s, aim_error: 60, lead: 20%}
      hard: {think: 700ms, aim_error: 6}

  repair_kit:
    visible: remembered
    look: {shape: repair_kit}
    pickup: {repair: 200, lasts: 25s}
