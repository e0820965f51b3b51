package simulation

import (
	"time"

	"github.com/fogline/fogline/protocol"
)

// habits say what a player does.
type habits struct {
	// modes lists the modes that the player picks from whenever they are free.
	modes []string
	// leaveChance is the chance that they leave their battle, at each of about ten steps a second.
	leaveChance float64
	// shopChance is the chance that they buy something, at each step.
	shopChance float64

	nextPlayAt time.Duration
}

var (
	// A stayer plays one battle for the whole of a test.
	stayer   = habits{modes: []string{"plaza"}}
	wanderer = habits{
		modes:       []string{"sprint", "sprint", "duel", "duel", "marathon", "plaza"},
		leaveChance: 0.005,
		shopChance:  0.02,
	}
)

// act is the player's turn at one of the client's steps.
func (c *client) act() {
	c.shop()
	switch {
	case c.seat != nil:
		c.playOn()
	case c.battle == "" && c.wanted == nil && c.standing.State == protocol.StateFree && len(c.modes) > 0:
		c.seekBattle()
	}
}

func (c *client) playOn() {
	w := c.world
	switch {
	case w.Chance(c.leaveChance / 2):
		w.tell(c.name, "leaves")
		c.send(protocol.Leave{})
	case w.Chance(c.leaveChance / 2):
		w.tell(c.name, "surrenders")
		c.send(protocol.Surrender{})
	default:
		c.seat.sent++
		count := uint32(c.seat.Scene.Schema.Command("count"))
		c.send(protocol.Input{Seq: c.seat.sent, IsCommand: true, Command: count, Args: []int32{int32(c.seat.sent)}})
	}
}

func (c *client) seekBattle() {
	w := c.world
	if w.Elapsed() < c.nextPlayAt {
		return
	}
	c.nextPlayAt = w.Elapsed() + w.Between(time.Second, 3*time.Second)
	mode := pick(w, c.modes)
	w.tell(c.name, "asks for a %s", mode)
	if mode == "duel" {
		request(c, protocol.Queue{Mode: mode}, nil)
		return
	}
	c.wanted = &protocol.Play{Mode: mode}
	c.send(*c.wanted)
}

// retire makes the player start no more battles.
func (c *client) retire() {
	c.modes = nil
	c.leaveChance = 0
	c.shopChance = 0
}
