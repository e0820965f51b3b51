package lobby

import (
	"errors"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/lobbylog"
	"github.com/fogline/fogline/protocol"
)

// Parties have a log and a journal of their own. That log is read after the lobby has begun to serve, so that
// no battle's takeover waits for it.

const (
	// partyWait is how long a new lobby holds back the requests that may depend on a party. After that, those
	// of players who are not known to lead one go ahead.
	partyWait matchmaking.Millis = 2000
	// maxHeldBack bounds those requests. The senders of any more repeat them.
	maxHeldBack = 4096
	// partyExpiryTicks spaces out the pass over all parties.
	partyExpiryTicks = 4
)

// A partyRegistry is all that the party log stores.
type partyRegistry struct {
	*matchmaking.Parties
	journal  *journal
	isLoaded bool
	heldBack []request
	// mayLeaveSeat has the players for whom a held-back request may give up a seat.
	mayLeaveSeat map[string]bool
	// expelled lists those who were banned or deleted while the log was being read.
	expelled []string
}

// partiesLoaded is the outcome of claiming and reading the party log.
type partiesLoaded struct {
	parties []matchmaking.Party
	// players has everybody in them who may still play, by id.
	players map[string]protocol.Player
	err     error
}

func (p *partyRegistry) checkpoint() (changes []lobbylog.Change) {
	for _, party := range p.All() {
		changes = append(changes, lobbylog.Change{Party: &party})
	}
	return changes
}

// latestCommit returns the number of the party journal's first commit by which every change so far will be stored.
func (p *partyRegistry) latestCommit() uint64 {
	for _, party := range p.TakeChanges() {
		p.journal.add(lobbylog.Change{Party: &party})
	}
	return p.journal.latestCommit()
}

func (p *partyRegistry) sendOnceStored(subject string, message any) {
	p.journal.sendAfter(p.latestCommit(), subject, message)
}

// expel takes a player out of all parties, now or as soon as those have been read.
func (p *partyRegistry) expel(player string) {
	if p.isLoaded {
		p.Expel(player)
	} else {
		p.expelled = append(p.expelled, player)
	}
}

// hint says whether a player who has just connected needs to ask about parties.
func (p *partyRegistry) hint(player string) wire.PartyHint {
	if !p.isLoaded || p.Knows(player) || !p.journal.isStored(p.latestCommit()) {
		return wire.AskForParty
	}
	return wire.NoParty
}

// holdBackForParties reports whether a request must wait for the party log, and keeps it until then.
func (m *machine) holdBackForParties(message any, replyTo string) bool {
	if m.parties.isLoaded {
		return false
	}
	switch message.(type) {
	case *wire.PartyRequest, *wire.PartyCheckIn, *wire.PartyQuery, *wire.WithParty:
	// The last three need not wait for a party, but must not overtake the requests that they undo.
	case *wire.Play, *wire.JoinQueue, *wire.OpenBattle, *wire.EnterPrivate,
		*wire.Leave, *wire.CancelWaiting, *wire.Expel:
		if m.clock.now() >= partyWait {
			return false
		}
	default:
		return false
	}
	if m.clock.now() < partyWait && len(m.parties.heldBack) < maxHeldBack {
		m.parties.heldBack = append(m.parties.heldBack, request{body: message, replyTo: replyTo})
		m.parties.noteMayLeaveSeat(message)
	}
	return true
}

func (p *partyRegistry) noteMayLeaveSeat(message any) {
	switch r := message.(type) {
	case *wire.Play:
		p.mayLeaveSeat[r.Player] = true
	case *wire.Leave:
		p.mayLeaveSeat[r.Player] = true
	case *wire.WithParty:
		if r.Play != nil {
			p.mayLeaveSeat[r.Play.Player] = true
		}
	}
}

func (m *machine) releaseHeldBack() {
	heldBack := m.parties.heldBack
	m.parties.heldBack = nil
	clear(m.parties.mayLeaveSeat)
	for _, r := range heldBack {
		m.onRequest(r.body, r.replyTo)
	}
}

func (m *machine) onPartiesLoaded(outcome partiesLoaded, w *work) {
	if errors.Is(outcome.err, fencedlog.ErrFenced) {
		m.stop(nil, w)
		return
	}
	if outcome.err != nil {
		m.stop(outcome.err, w)
		return
	}
	for _, player := range m.parties.expelled {
		delete(outcome.players, player)
	}
	m.parties.expelled = nil
	m.parties.Restore(outcome.parties, outcome.players, m.clock.now())
	m.parties.isLoaded = true
	m.parties.BeforeJoin = m.cancelLeadersTicket
	m.parties.BeforeLeave = m.cancelPartyTicket
	// The last lobby may have stored a change to a party, and died before it stored the end of the party's ticket.
	for _, s := range m.registry.social.Waiting() {
		if len(s.Group) > 0 && !matchmaking.SamePlayers(s.Group, m.parties.Members(s.Player.ID)) {
			m.registry.social.CancelTicket(s.Player.ID, protocol.CausePartyChanged)
		}
	}
	m.releaseHeldBack()
}

// cancelLeadersTicket takes a leader out of their queue, also if they queued alone while waiting for their first
// guest. The ticket would take them into battle without the newcomer.
func (m *machine) cancelLeadersTicket(leader string) {
	if m.registry.social.Standing(leader).State == protocol.StateQueued {
		m.registry.social.CancelTicket(leader, protocol.CausePartyChanged)
	}
}

// cancelPartyTicket takes a party out of its queue, because the ticket would include one who has left. A leader's own
// ticket stays, since a party of one also ends when its invitation is declined.
func (m *machine) cancelPartyTicket(leader string) {
	if len(m.registry.social.Standing(leader).Group) > 0 {
		m.registry.social.CancelTicket(leader, protocol.CausePartyChanged)
	}
}

func (m *machine) tickParties() {
	if m.clock.now() >= partyWait {
		m.releaseHeldBack()
	}
	if m.clock.ticks%partyExpiryTicks == 0 {
		m.parties.Expire(m.clock.now())
	}
}

// onPartyRequest replies once the change is stored, and after the updates that show it.
func (m *machine) onPartyRequest(r *wire.PartyRequest, replyTo string) {
	if err := m.parties.journal.checkCanStore(); err != nil {
		m.journal.send(replyTo, wire.DoneWith(err))
		return
	}
	err := m.changeParty(r)
	m.sendPartyUpdates()
	m.parties.sendOnceStored(replyTo, wire.DoneWith(err))
}

func (m *machine) changeParty(r *wire.PartyRequest) error {
	now := m.clock.now()
	switch {
	case r.Invite != nil:
		return m.parties.Invite(r.Player, r.Invite.Guest, now)
	case r.Accept != nil:
		return m.parties.Accept(r.Player, r.Accept.Player, now)
	case r.Decline != nil:
		m.parties.Decline(r.Player.ID, r.Decline.Player)
	case r.Leave != nil:
		m.parties.Leave(r.Player.ID)
	case r.Remove != nil:
		return m.parties.Remove(r.Player.ID, r.Remove.Player)
	case r.Promote != nil:
		return m.parties.Promote(r.Player.ID, r.Promote.Player)
	case r.Link != nil:
		return m.parties.SetCode(r.Player, r.Link.Code, now)
	case r.Join != nil:
		return m.parties.Join(r.Player, r.Join.Code, now)
	case r.Agree != nil:
		return m.parties.Agree(r.Player.ID, *r.Agree)
	default:
		return protocol.Error{Code: protocol.ErrorUnknownMessage, Message: "the server cannot do that to a party yet"}
	}
	return nil
}

func (m *machine) onPartyCheckIn(r *wire.PartyCheckIn) {
	isCurrent := m.parties.CheckIn(r.Presence, r.Has.Revision, m.clock.now())
	if !isCurrent || r.Has.LobbyEpoch != m.assigner.epoch {
		m.sendPartyUpdate(r.Presence.ID)
	}
}

func (m *machine) sendPartyUpdates() {
	for _, player := range m.parties.TakeOutdated() {
		m.sendPartyUpdate(player)
	}
}

func (m *machine) sendPartyUpdate(player string) {
	view, revision := m.parties.View(player)
	version := wire.PartyVersion{LobbyEpoch: m.assigner.epoch, Revision: revision}
	m.parties.sendOnceStored(wire.PlayerSubject(player), &wire.PartyUpdate{Party: view, Version: version})
}

// commitParties starts the next append to the party log, if one is due.
func (m *machine) commitParties(w *work) {
	m.sendPartyUpdates()
	m.parties.latestCommit()
	if m.parties.journal.isCommitDue() {
		next := m.parties.journal.beginCommit(m.parties.checkpoint)
		next.ofParties = true
		w.records = append(w.records, next)
	}
}

// describeParties returns the figures that an operator sees.
func (m *machine) describeParties() map[string]any {
	var members, offline, invitations, links int
	all := m.parties.All()
	bySize := map[int]int{}
	for _, party := range all {
		bySize[len(party.Members)]++
		members += len(party.Members)
		invitations += len(party.Invited)
		if party.Code != "" {
			links++
		}
		for _, member := range party.Members {
			if !m.parties.IsOnline(member) {
				offline++
			}
		}
	}
	return map[string]any{
		"loaded": m.parties.isLoaded, "count": len(all), "by_size": bySize,
		"members": members, "members_offline": offline, "invitations": invitations, "links": links,
	}
}
