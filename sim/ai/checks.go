package ai

import "github.com/fogline/fogline/space"

var checkRules = []Rule{
	plain("can_hit", "Passes if it has a clear shot at its target.", func(b *Bot, _ *struct{}) bool { return b.Engage(b.Target()) }),
	plain("hurt", "Passes if its health is low.", hurt),
	plain("chance", "Passes at random.", func(b *Bot, p *chanceParameters) bool { return b.chance(p.Odds) }),
	plain("skilled", "Passes if the difficulty is high enough.", func(b *Bot, p *skilledParameters) bool { return b.Difficulty >= p.AtLeast }),
	plain("one_in", "Passes for the same few seats of a team every time, which gives them a role.", oneIn),
	plain("remember", "Makes a note that holds for a time. Always passes.", remember),
	plain("recall", "Passes while a note holds.", recall),
}

type hurtParameters struct {
	Below space.Ratio `rule:"below" default:"50%" doc:"The part of its health under which it counts as hurt."`
}

func hurt(b *Bot, p *hurtParameters) bool {
	health := b.crew.healths.Get(b.Body.ID)
	return health != nil && int64(health.State.Points)*int64(space.One) < int64(health.Spec.Points)*int64(p.Below)
}

type chanceParameters struct {
	Odds space.Ratio `rule:"odds" default:"50%" doc:"How likely it is to pass."`
}

type skilledParameters struct {
	AtLeast Difficulty `rule:"at_least" of:"easy,normal,hard" doc:"The lowest difficulty that passes."`
}

type oneInParameters struct {
	Seats int32 `rule:"seats" min:"1" max:"4096" doc:"It passes for the last of every so many seats."`
}

func oneIn(b *Bot, p *oneInParameters) bool {
	place := int(b.Party.Seat)/b.crew.world.Setup().Teams + 1
	return b.Party.Seat >= 0 && place%int(p.Seats) == 0
}

type rememberParameters struct {
	Note int32       `rule:"note" default:"1" min:"1" max:"4" doc:"Which of its notes to make."`
	For  space.Ticks `rule:"for" doc:"How long it holds. 0 strikes it out."`
}

func remember(b *Bot, p *rememberParameters) bool {
	b.Memory.Notes[p.Note-1] = b.crew.world.Tick().After(p.For)
	return true
}

type recallParameters struct {
	Note int32 `rule:"note" default:"1" min:"1" max:"4" doc:"Which of its notes to look at."`
}

func recall(b *Bot, p *recallParameters) bool { return b.crew.world.Tick() < b.Memory.Notes[p.Note-1] }
