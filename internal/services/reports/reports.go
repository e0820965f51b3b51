// Package reports handles a player's report about another. A client names only the player and a reason, so it
// cannot forge evidence. Start at Register. lines.go and battle.go gather the evidence, and persistence/reports
// stores it.
package reports

import (
	"context"
	"fmt"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/services/chat"
	"github.com/fogline/fogline/internal/services/names"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/persistence"
	reportstore "github.com/fogline/fogline/persistence/reports"
	"github.com/fogline/fogline/protocol"
)

// queryTimeout is reached only if a node has frozen, or is of a release without reports.
const queryTimeout = 2 * time.Second

// Config is what the service needs.
type Config struct {
	Bus   *actors.Bus
	Store *persistence.Store
	Names *names.Cache
	// NodeCount returns how many nodes are alive.
	NodeCount func() int
}

type service struct{ Config }

// Register adds the service's handler to a router.
func Register(r *router.Router, config Config) {
	// This bounds the work of gathering evidence. The store has the limit on reports.
	router.Handle(r, service{config}.report, ratelimit.New("reports", 20, time.Minute).Spend)
}

func (s service) report(
	ctx context.Context, caller player.Caller, args protocol.Report,
) (none protocol.Reported, err error) {
	reason, err := chat.Clean(args.Reason)
	if err != nil {
		message := fmt.Sprintf("a reason has 1 to %d characters", protocol.MaxChatLength)
		return none, protocol.Error{Code: protocol.ErrorBadRequest, Message: message}
	}
	id, err := names.Find(ctx, s.Store, args.Player, "")
	if err != nil {
		return none, err
	}
	if id == caller.ID {
		return none, protocol.Error{Code: protocol.ErrorBadRequest, Message: "you cannot report yourself"}
	}
	filing, err := s.gatherEvidence(ctx, caller, id)
	if err != nil {
		return none, err
	}
	filing.Reason = reason
	repeat, err := s.Store.Reports.File(ctx, id, caller.ID, filing)
	return protocol.Reported{Repeat: repeat}, err
}

func (s service) gatherEvidence(
	ctx context.Context, caller player.Caller, id string,
) (filing reportstore.Filing, err error) {
	filing.Time = platform.Now(ctx).UTC()
	reported, err := s.Names.Player(ctx, id)
	if err != nil {
		return filing, err
	}
	filing.Name = reported.Name
	filing.ClanTag = reported.ClanTag
	recalled, err := s.recall(ctx, caller.ID, id)
	if err != nil {
		return filing, err
	}
	filing.Lines, err = s.linesHeard(ctx, caller.ID, id, recalled.Lines)
	if err != nil {
		return filing, err
	}
	shared, err := s.lastSharedBattle(ctx, caller, id, recalled.Visits)
	filing.Battle = shared.Battle
	filing.Tick = shared.Tick
	return filing, err
}

// recall asks every node, because the reporter may have been on another gateway a moment ago.
func (s service) recall(ctx context.Context, hearer, speaker string) (all wire.EncounterReply, err error) {
	ctx, cancel := platform.WithTimeout(ctx, queryTimeout)
	defer cancel()
	expected := s.NodeCount()
	allAnswered := func(replies []*wire.EncounterReply) bool { return len(replies) >= expected }
	query := &wire.EncounterQuery{Hearer: hearer, Speaker: speaker}
	replies, err := actors.Gather(ctx, s.Bus, wire.AllNodesSubject, query, allAnswered)
	for _, reply := range replies {
		all.Lines = append(all.Lines, reply.Lines...)
		all.Visits = append(all.Visits, reply.Visits...)
	}
	return all, err
}
