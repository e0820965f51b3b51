package ai

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

var conditionRules = []Rule{
	simpleRule("can_hit", "Passes if it has a clear shot at its target.", canHit),
	simpleRule("hurt", "Passes if its health is low.", hurt),
	simpleRule("chance", "Passes at random.", chance),
	simpleRule("skilled", "Passes if the difficulty is high enough.", skilled),
	simpleRule("one_in",
		"Passes for the same few seats of a team every time, which gives them a role.",
		oneIn),
	simpleRule("remember",
		"Sets one of the bot's four flags, called notes, for a time. Always passes.",
		remember),
	simpleRule("recall", "Passes while a note is set.", recall),
}

func canHit(b *Bot, _ *struct{}) bool { return b.Engage(b.Target()) }

type hurtParameters struct {
	Below space.Ratio `rule:"below" default:"50%" doc:"The fraction of its full health below which it counts as hurt."`
}

func hurt(b *Bot, p *hurtParameters) bool {
	health := b.system.healths.Get(b.Body.ID)
	return health != nil && int64(health.State.Points)*int64(space.One) < int64(health.Spec.Points)*int64(p.Below)
}

type chanceParameters struct {
	Odds space.Ratio `rule:"odds" default:"50%" doc:"How likely it is to pass."`
}

func chance(b *Bot, p *chanceParameters) bool { return b.chance(p.Odds) }

type skilledParameters struct {
	AtLeast Difficulty `rule:"at_least" of:"easy,normal,hard" doc:"The lowest difficulty that passes."`
}

func skilled(b *Bot, p *skilledParameters) bool { return b.Difficulty >= p.AtLeast }

type oneInParameters struct {
	Seats int32 `rule:"seats" min:"1" max:"4096" doc:"With 3, it passes for every third seat of the team."`
}

func oneIn(b *Bot, p *oneInParameters) bool {
	numberInTeam := protocol.IndexInTeam(int(b.Party.Seat), b.system.world.Setup().Teams) + 1
	return b.Party.Seat >= 0 && numberInTeam%int(p.Seats) == 0
}

type rememberParameters struct {
	Note int32       `rule:"note" default:"1" min:"1" max:"4" doc:"Which note to set."`
	For  space.Ticks `rule:"for" doc:"How long it stays set. 0 clears it."`
}

func remember(b *Bot, p *rememberParameters) bool {
	b.Memory.Notes[p.Note-1] = b.system.world.Tick().After(p.For)
	return true
}

type recallParameters struct {
	Note int32 `rule:"note" default:"1" min:"1" max:"4" doc:"Which note to check."`
}

func recall(b *Bot, p *recallParameters) bool {
	return b.system.world.Tick() < b.Memory.Notes[p.Note-1]
}
