package lobby

import (
	"cmp"
	"errors"
	"slices"

	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/lobbylog"
)

const (
	// resendRunAfter is how long a battle may go without reporting before its node is asked again.
	resendRunAfter matchmaking.Millis = 2000
	// retryPlacementAfter is how long a battle that no node would take waits for the next try.
	retryPlacementAfter matchmaking.Millis = 1000
)

// A searchState says how far the search for a battle's node has come.
//
//	unplaced ──▶ placed ◀──▶ refused or held
//	    ▲          │
//	    └─ shelved ◀┘
//
// A placed battle is placed again when its node dies or declines it. An unplaced one may be refused too.
type searchState uint8

const (
	// unplaced means that the battle needs a node, which the next check looks for.
	unplaced searchState = iota
	// placed means that its Owner runs it, or has been asked to.
	placed
	// refused means that no node would take it at the last try.
	refused
	// held means that it may be killing its nodes, and waits a little for the evidence. See runaways.go.
	held
	// shelved means that it is quarantined, and needs no node until an operator revives or ends it.
	shelved
)

// A nodeSearch is the search for one battle's node. It is not stored.
type nodeSearch struct {
	state searchState
	// since is when the battle last reported, was sent to a node, or was refused.
	since      matchmaking.Millis
	declinedBy []string // the nodes that would not run it
	lastError  string   // why the last of them would not, or why the battle was refused
	// acceptedBy is the node that is known to have got the battle, if any. One that has only been asked may
	// have been dead already.
	acceptedBy string
	// lastCost is what the battle took on the node that it has lost, or 0 if that is not known.
	lastCost int64
	// allowActiveRules is set once every node has declined it. See wire.RunBattle.
	allowActiveRules bool
	// revival is the operator's order for which a quarantined battle needs a node, if there is one.
	revival *wire.Revive
}

// searchFor returns a fresh search for a battle as it is listed.
func searchFor(b *lobbylog.ListedBattle) nodeSearch {
	switch {
	case b.Quarantined && !b.Ending:
		return nodeSearch{state: shelved}
	case b.Owner == "":
		return nodeSearch{state: unplaced}
	}
	return nodeSearch{state: placed, acceptedBy: b.Owner}
}

// unshelve makes the next check look for a node, if the battle was waiting for an operator.
func (s *nodeSearch) unshelve() {
	if s.state == shelved {
		s.state = unplaced
	}
}

// A placer finds each battle a node.
type placer struct {
	registry *registry
	journal  *journal
	clock    *clock
	view     func() *cluster.View

	placement     cluster.Placement
	placementView *cluster.View // the view that placement was made from
	recentMoves   cluster.RecentMoves
	// unplaced lists the battles that had no node at the last check.
	unplaced []wire.BattleInfo
}

// A noNodeHandler is told of a battle that no node would take, and why.
type noNodeHandler func(b *battle, cause error)

// checkOwners finds a node for each battle that needs one. It never takes a battle from a living node,
// even if the battle is silent, because that node itself quarantines a battle that hangs.
func (p *placer) checkOwners(onNoNode noNodeHandler) {
	view := p.refreshPlacement()
	var needNode []*battle
	battles := p.registry.battlesInOrder()
	for _, b := range battles {
		p.noteLoss(b, view)
		waited := p.clock.now() - b.search.since
		switch state := b.search.state; {
		case state == placed && view.IsDead(b.Owner):
			if b.QuickLosses >= lossesToHold && !p.hasFullEvidence(b) {
				p.hold(b)
			} else {
				needNode = append(needNode, b)
			}
		case state == held && (waited >= holdFor || p.hasFullEvidence(b)):
			needNode = append(needNode, b)
		case state == placed && waited >= resendRunAfter:
			p.sendRun(b)
		case state == unplaced, state == refused && waited >= retryPlacementAfter:
			if !view.WaitingForWorkers() {
				needNode = append(needNode, b)
			}
		}
	}
	// The costliest go first, which leaves the small ones to even out the loads.
	noteCosts(view, needNode)
	slices.SortStableFunc(needNode, func(a, b *battle) int { return cmp.Compare(b.cost(), a.cost()) })
	for _, b := range needNode {
		p.placeAgain(b, onNoNode)
	}
	p.listUnplaced(battles)
}

func (p *placer) hold(b *battle) {
	b.Owner = ""
	b.search.state = held
	b.search.since = p.clock.now()
	b.search.lastError = "its last nodes died in quick succession"
	p.registry.saveBattle(b)
}

// noteCosts works out what battles took on their dead nodes. A node's last heartbeat has the costs of its heavy
// battles, and the others share the rest by their seats.
func noteCosts(view *cluster.View, battles []*battle) {
	lightSeats := map[string]int64{} // by node
	for _, b := range battles {
		if owner := view.Find(b.Owner); owner != nil && owner.HeavyBattles[b.ID] == 0 {
			lightSeats[b.Owner] += int64(b.Seats)
		}
	}
	for _, b := range battles {
		owner := view.Find(b.Owner)
		if owner == nil {
			continue
		}
		lightCost := owner.Cost
		for _, cost := range owner.HeavyBattles {
			lightCost -= cost
		}
		share := max(lightCost, 0) * int64(b.Seats) / max(lightSeats[b.Owner], 1)
		b.search.lastCost = cmp.Or(owner.HeavyBattles[b.ID], share)
	}
}

// cost returns what the battle is expected to take on its next node.
func (b *battle) cost() int64 { return cmp.Or(b.search.lastCost, cluster.EstimatedCost(b.Seats)) }

// refreshPlacement rebuilds the placement from the node's current view, which it returns.
func (p *placer) refreshPlacement() *cluster.View {
	view := p.view()
	battlesOf := map[string]int{}
	for _, b := range p.registry.battles {
		battlesOf[b.Owner]++
	}
	p.placement = view.NewPlacement()
	p.placementView = view
	p.placement.SetBattleCounts(battlesOf)
	p.recentMoves.CountIn(p.placement, p.clock.wall)
	return view
}

// listUnplaced skips those of the battles that have been dropped meanwhile.
func (p *placer) listUnplaced(battles []*battle) {
	p.unplaced = nil
	for _, b := range battles {
		if b.search.state == placed || p.registry.battles[b.ID] == nil {
			continue
		}
		info := wire.BattleInfo{
			ID: b.ID, Game: b.Game, Mode: b.Mode, Seats: b.Seats, Epoch: b.Epoch,
			State: wire.BattleUnplaced, Detail: b.search.lastError,
		}
		info.World, info.Zone = b.place()
		if b.Quarantined {
			info.State = wire.BattleQuarantined
		}
		p.unplaced = append(p.unplaced, info)
	}
}

// placeNew lists a new battle on a node. If no worker is known yet, a later check places it, or gives up.
func (p *placer) placeNew(b *battle) error {
	if p.view().WaitingForWorkers() {
		p.registry.saveBattle(b)
		return nil
	}
	return p.place(b)
}

// place chooses a node for a battle, and asks it to run the battle.
func (p *placer) place(b *battle) error {
	if p.view() != p.placementView { // A node may have joined since the last tick.
		p.refreshPlacement()
	}
	owner, err := p.placement.Place(cluster.Requirements{
		Game:    b.Game,
		Format:  b.Format,
		Cost:    b.cost(),
		IsNew:   !b.Started,
		Ending:  b.Ending,
		Exclude: b.search.declinedBy,
	})
	if err != nil {
		return err
	}
	if b.Started {
		p.recentMoves.Add(owner, b.cost(), p.clock.wall)
	}
	b.Owner = owner
	b.search.state = placed
	b.search.acceptedBy = ""
	p.registry.saveBattle(b)
	p.sendRun(b)
	return nil
}

// sendRun asks the chosen node to run a battle, once the battle's listing is stored. It does not wait for
// the choice of node to be stored, because the battle's own log decides who owns it.
func (p *placer) sendRun(b *battle) {
	if p.registry.awaitsOuterZones(b) {
		return // A later check finds that the node has not answered, and asks.
	}
	b.search.since = p.clock.now()
	p.journal.sendAfter(b.lastCommit, wire.NodeSubject(b.Owner), &wire.RunBattle{
		Battle:           b.ID,
		Game:             b.Game,
		Rules:            b.Rules,
		Mode:             b.Mode,
		Parameters:       b.Parameters,
		Seats:            b.Seats,
		Seed:             b.Seed,
		Terms:            b.Terms,
		Cost:             b.cost(),
		End:              b.Ending,
		LastCrossings:    p.registry.lastCrossings(b),
		Acknowledge:      true,
		Rehearse:         b.QuickLosses >= lossesToRehearse,
		Quarantine:       p.quarantineCause(b),
		Revive:           b.search.revival,
		AllowActiveRules: b.search.allowActiveRules || b.Started && b.LapseDays > 0,
	})
}

// placeAgain looks for another node for a listed battle.
func (p *placer) placeAgain(b *battle, onNoNode noNodeHandler) {
	err := p.place(b)
	if err == nil {
		return
	}
	search := &b.search
	if len(search.declinedBy) > 0 {
		// Every suitable node has declined it, perhaps because none can load its rules.
		err = errors.New(search.lastError)
		search.allowActiveRules = b.Started
	}
	b.Owner = ""
	search.state = refused
	search.since = p.clock.now()
	search.declinedBy = nil
	onNoNode(b, err)
	search.lastError = err.Error()
}

// onDeclined handles a node's answer that it will not run a battle.
func (p *placer) onDeclined(b *battle, declined *wire.RunDeclined, onNoNode noNodeHandler) {
	switch {
	case b.search.state != placed || b.Owner != declined.Node:
	case declined.Owner != "":
		b.Owner = declined.Owner // The next check finds out whether that node is alive.
		b.search.acceptedBy = ""
	default:
		b.search.declinedBy = append(b.search.declinedBy, declined.Node)
		b.search.lastError = declined.Cause
		p.placeAgain(b, onNoNode)
	}
}

// onRunning ends the search for a battle that is known to run on its Owner.
func (p *placer) onRunning(b *battle) {
	b.search = nodeSearch{state: placed, since: p.clock.now(), acceptedBy: b.Owner}
}

// onStopped frees the room that a battle took on its node.
func (p *placer) onStopped(b *battle) { p.placement.Release(b.Owner) }
