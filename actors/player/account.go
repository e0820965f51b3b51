package player

import (
	"slices"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
)

// An identity is who the player is: their credentials, and a copy of their account.
type identity struct {
	protocol.Player
	credentials Credentials
	account     *accounts.Account // valid in accountKnown
	hasBlocks   bool              // valid in accountKnown
	state       accountState
	read        readState
}

type accountState uint8

const (
	// accountUnknown lasts until the first read. The machine does not wait for that, because returning
	// to a battle must work while storage is down.
	accountUnknown accountState = iota
	// accountKnown means that the account has been read, and accepts the connection.
	accountKnown
)

// readState says whether the account is being read. At most one read runs at a time.
type readState uint8

const (
	readIdle readState = iota
	readRunning
	// readOutdated means that the account changed after the running read began, so another must follow.
	readOutdated
)

func (i *identity) requestRead(w *work) {
	if i.read != readIdle {
		i.read = readOutdated
		return
	}
	i.read = readRunning
	w.add(readAccount{})
}

// finishRead reports whether a read has brought a newer account than the copy.
func (i *identity) finishRead(account *accounts.Account, w *work) (isNewer bool) {
	outdated := i.read == readOutdated
	i.read = readIdle
	if outdated {
		i.requestRead(w)
	}
	return i.state == accountUnknown || account.Version > i.account.Version
}

// adopt replaces the copy with an account that accepts the connection.
func (i *identity) adopt(account *accounts.Account, w *work) (renamed bool) {
	if i.state == accountUnknown {
		i.state = accountKnown
		w.add(releaseRequests{})
	}
	if account.Name == "" {
		account.Name = i.Name
	}
	renamed = account.Name != i.Name
	i.account = account
	i.Name = account.Name
	return renamed
}

// renewIfNeeded sends the client new tokens if its own are due, or out of step with the account.
func (i *identity) renewIfNeeded(now time.Time, node environment, w *work) {
	old := &i.credentials
	isOutdated := old.Name != i.account.Name || old.Generation < i.account.Generation ||
		old.MutedUntil != i.account.Mute.Until || old.HasBlocks != i.hasBlocks
	if old.dueForRenewal(now) || isOutdated {
		i.credentials = node.renew(i.account, i.hasBlocks)
		w.send(i.credentials.Tokens)
	}
}

// checkCredentials renews from the copy of the account, so that a token does not expire while storage
// is down. It then reads the account again, in case the news of a ban was lost.
func (i *identity) checkCredentials(now time.Time, node environment, w *work) {
	if i.state == accountKnown && i.credentials.dueForRenewal(now) {
		i.renewIfNeeded(now, node, w)
		i.requestRead(w)
	}
}

func (i *identity) profile(rules *rulestore.Active) protocol.Profile {
	profile := i.account.Profile()
	profile.ClanTag = i.ClanTag
	profile.Careers = map[string]protocol.Career{}
	for _, version := range rules.Versions {
		economy := version.Economy()
		profile.Careers[economy.Game] = i.account.Describe(economy)
	}
	return profile
}

// loadout returns the kinds that the player brings to a seat. It is empty until the account has been read.
func (i *identity) loadout(rules *rulestore.Active, seat *seat) []string {
	if rules.Unavailable(seat.game) != nil {
		// Without the game's rules it cannot be worked out again, so keep the last one.
		return seat.loadout
	}
	version := rules.Version(seat.game)
	if i.state == accountUnknown || version == nil {
		return nil
	}
	return i.account.LoadoutKinds(version.Economy())
}

func (m *machine) onAccountRead(now time.Time, read accountRead, w *work) {
	if read.err != nil {
		w.add(fail{read.err})
		return
	}
	m.onPrivacy(now, read.privacy, w)
	// The tag is stored with the clan, so it can change while the account does not.
	retagged := read.clanTag != m.identity.ClanTag
	m.identity.ClanTag = read.clanTag
	if isNewer := m.identity.finishRead(read.account, w); !isNewer {
		if !retagged {
			return
		}
		read.account = m.identity.account
	}
	if rejection := m.caller().Rejection(read.account, now); rejection != nil {
		m.closeAsRejected(now, read.account, *rejection, w)
		return
	}

	renamed := m.identity.adopt(read.account, w) || retagged
	m.identity.renewIfNeeded(now, m.node, w)
	if m.lobby.state == lobbyAnswered {
		w.add(listPresence(m.client.presence(m.identity.Player)))
	}
	w.send(m.identity.profile(m.client.rules))
	m.releaseHeldLines(w)

	// A Join carries the name and the loadout to a battle, and a CheckIn the name to a queue or an invitation.
	if m.state.hasSeat() {
		if renamed || !slices.Equal(m.seat.loadout, m.identity.loadout(m.client.rules, m.seat)) {
			m.join(w)
		}
	} else if renamed && m.lobby.isWaiting() {
		m.checkIn(w)
	}
}

// closeAsRejected ends a connection that its account does not accept any more. A player who is banned
// or deleted also loses their seats. One whose tokens were only revoked may sign in again and return.
func (m *machine) closeAsRejected(now time.Time, account *accounts.Account, rejection protocol.Error, w *work) {
	if account.Deleted || account.Banned(now) {
		m.leave(w)
		w.publish(wire.LobbySubject, &wire.Expel{Player: m.identity.ID})
	}
	w.send(rejection)
	w.add(hangUp{CloseCode(rejection), rejection.Message})
}
