package simulation

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/lobbylog"
	"github.com/fogline/fogline/protocol"
)

const (
	oneParty      invariant = "a player is in one party"
	partyIsStored invariant = "what a player is told of their party is stored, and up to date in the end"
	partyTogether invariant = "a party goes into one team, or nobody goes"
	onlyWilling   invariant = "nobody stakes items or is rated in a match without having agreed"
)

// A partyChecker follows the lobby's two logs, without the lobby's own code.
type partyChecker struct {
	ownership
	world *world
	// history has the parties as each record of the party log left them.
	history []partySnapshot
	// everStored has each party as it has ever been stored, as describeParty puts it.
	everStored map[string]bool

	battles map[string]*lobbylog.ListedBattle // by id
	places  map[string]place                  // by player
	tickets map[string]groupTicket            // by player
	// historyAt has the length of history at each of the lobby's records.
	historyAt []int
	entries   []entry
	// groupsSeated counts the parties that were seen to go into battle, and substitutes the seats that were backfilled.
	groupsSeated, substitutes int
}

// A partySnapshot has the members of each party, by its id. claims is set if a new lobby made the record.
type partySnapshot struct {
	members map[string][]string
	claims  bool
}

type place struct {
	battle     string
	seat, team int
}

type groupTicket struct {
	mode    string
	members []string
}

// An entry is a player's way into an open battle. The two logs are written independently, so which party the player
// led at that moment is known only later: it is as in one of the snapshots from first to last.
type entry struct {
	player      string
	teammates   []string
	first, last int
}

func newPartyChecker(w *world) partyChecker {
	return partyChecker{
		world: w, history: []partySnapshot{{}}, everStored: map[string]bool{}, historyAt: []int{1, 1},
		battles: map[string]*lobbylog.ListedBattle{}, places: map[string]place{}, tickets: map[string]groupTicket{},
	}
}

func describeParty(id string, members []string) string { return fmt.Sprint(id, members) }

func (p *partyChecker) changesOf(record *fencedlog.Record) []lobbylog.Change {
	if record.Kind != fencedlog.Entry && record.Kind != fencedlog.Checkpoint {
		return nil
	}
	changes, err := fencedlog.DecodeJSON[[]lobbylog.Change](record.Body)
	if err != nil {
		p.world.violate(oneLobby, "a record is damaged: %v", err)
	}
	return changes
}

func (p *partyChecker) onPartyRecord(record *fencedlog.Record) {
	if !p.follow(record) {
		p.world.violate(oneLobby, "%s stored parties out of turn", record.Owner)
	}
	parties := map[string][]string{}
	if record.Kind != fencedlog.Checkpoint {
		maps.Copy(parties, p.history[len(p.history)-1].members)
	}
	for _, change := range p.changesOf(record) {
		parties[change.Party.ID] = change.Party.Members
		p.everStored[describeParty(change.Party.ID, change.Party.Members)] = true
	}
	p.history = append(p.history, partySnapshot{members: parties, claims: record.Kind == fencedlog.Claimed})
	members := slices.Concat(slices.Collect(maps.Values(parties))...)
	slices.Sort(members)
	if len(slices.Compact(slices.Clone(members))) < len(members) {
		p.world.violate(oneParty, "the log has the parties %v", parties)
	}
}

// partyOf describes a player's party, and returns its members.
func (s partySnapshot) partyOf(player string) (description string, members []string) {
	for id, members := range s.members {
		if slices.Contains(members, player) {
			return describeParty(id, members), members
		}
	}
	return describeParty("", nil), nil
}

func describeShown(party protocol.Party) string {
	var members []string
	for _, member := range party.Members {
		members = append(members, member.ID)
	}
	return describeParty(party.ID, members)
}

func (p *partyChecker) onPublish(subject string, message any) {
	if m, ok := message.(*wire.PartyUpdate); ok && m.Party.ID != "" && !p.everStored[describeShown(m.Party)] {
		p.world.violate(partyIsStored, "%s was told of %s", subject, describeShown(m.Party))
	}
}

func (p *partyChecker) onLobbyRecord(record *fencedlog.Record) {
	if record.Kind == fencedlog.Checkpoint {
		clear(p.places)
		clear(p.tickets)
	}
	visited := map[place][]string{} // by battle and team
	for player, at := range p.places {
		at.seat = 0
		visited[at] = append(visited[at], player)
	}
	var checks []func()
	for _, change := range p.changesOf(record) {
		switch standing := cmp.Or(change.Standing, change.Wait); {
		case change.Battle != nil:
			p.battles[change.Battle.ID] = change.Battle
		case change.Gone != "":
			maps.DeleteFunc(p.places, func(_ string, at place) bool { return at.battle == change.Gone })
		case standing != nil:
			p.tickets[standing.Player.ID] = groupTicket{standing.Mode, standing.Group}
		case change.Seat != nil && change.Seat.Player == "":
			maps.DeleteFunc(p.places, func(_ string, at place) bool {
				return at.battle == change.Seat.Battle && at.seat == change.Seat.Number
			})
		case change.Seat != nil:
			player := change.Seat.Player
			b := p.battles[change.Seat.Battle]
			team := place{battle: b.ID, team: protocol.TeamOf(change.Seat.Number, b.Teams)}
			p.places[player] = place{battle: b.ID, seat: change.Seat.Number, team: team.team}
			visited[team] = append(visited[team], player)
			p.checkWilling(player, b)
			ticket := p.tickets[player]
			checks = append(checks, func() { p.checkTeammates(player, ticket, b, visited[team]) })
		}
	}
	// A checkpoint does not say which of its seats are new.
	if record.Kind == fencedlog.Entry {
		for _, check := range checks {
			check()
		}
	}
	p.historyAt = append(p.historyAt, len(p.history))
}

func (p *partyChecker) checkWilling(player string, b *lobbylog.ListedBattle) {
	for _, c := range p.world.clients {
		isUnwilling := c.cautious && b.AtStake || c.inattentive && b.Mode == "squad" && b.Terms.Matched
		if c.id == player && isUnwilling && !b.PullsEntrants {
			p.world.violate(onlyWilling, "%s has a seat in %s, which is a %s", c.name, b.ID, b.Mode)
		}
	}
}

// checkTeammates is given all who were in a player's team during the record that seated them.
func (p *partyChecker) checkTeammates(player string, ticket groupTicket, b *lobbylog.ListedBattle, teammates []string) {
	if b.Terms.Backfill && !b.Terms.IsEntrant(player) {
		p.substitutes++
	}
	switch {
	case b.Terms.Matched && b.Mode == ticket.mode && len(ticket.members) > 0:
		if ticket.members[0] == player {
			p.requireTogether(ticket.members, teammates)
		}
	case !b.Closed:
		// The record was begun after the one before the last was stored. By the time that it was stored, one more
		// record of parties may have been under way, and another waiting.
		first := p.historyAt[len(p.historyAt)-2] - 1
		last := len(p.history) + 1
		p.entries = append(p.entries, entry{player: player, teammates: teammates, first: first, last: last})
	}
}

func (p *partyChecker) requireTogether(members, teammates []string) {
	p.groupsSeated++
	for _, member := range members {
		if !slices.Contains(teammates, member) {
			p.world.violate(partyTogether, "of the party %v, %s was not seated with its leader", members, member)
		}
	}
}

// checkAtEnd requires every client to learn the stored state of its party, and judges the entries into open battles.
func (p *partyChecker) checkAtEnd() {
	for _, c := range p.world.clients {
		p.world.await(c.name+" to be told their party", recoveryTime, func() bool {
			stored, _ := p.history[len(p.history)-1].partyOf(c.id)
			return c.party.Members != nil && describeShown(c.party) == stored
		})
	}
	for _, e := range p.entries {
		party, members := p.history[e.first].partyOf(e.player)
		later := p.history[e.first+1 : min(e.last+1, len(p.history))]
		isInDoubt := slices.ContainsFunc(later, func(s partySnapshot) bool {
			other, _ := s.partyOf(e.player)
			return s.claims || other != party
		})
		if !isInDoubt && len(members) > 1 && members[0] == e.player {
			p.requireTogether(members, e.teammates)
		}
	}
}
