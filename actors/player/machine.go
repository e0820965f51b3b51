package player

import (
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
)

// A state says how far the player is on the way into a battle.
//
//	           Play              Assignment                  Joined
//	free ──────────▶ seeking ──────────────▶ joiningForPlay ────────▶ inBattle
//	  │                 ▲    the battle ends   │       ▲                 ▲
//	  │                 └──────────────────────┘       │ Play            │ Joined
//	  └──────────────────────────────────────────▶ joining ──────────────┘
//	       Assignment (a match or a reconnection)
//
// Leave makes a player free from any state, and so does the loss of the seat from joining or inBattle.
// A Play that is rejected or times out leads from seeking to free, or from joiningForPlay to joining.
type state uint8

const (
	// free has no seat, though the player may be in a queue or an invitation.
	free state = iota
	// seeking has a Play, for which the lobby has not assigned a seat yet.
	seeking
	// joining has a seat, which the battle has not confirmed yet.
	joining
	// joiningForPlay is joining with a Play, which finds another battle if this one ends first.
	joiningForPlay
	// inBattle passes input to the battle, and batches to the client.
	inBattle
)

var stateNames = [...]string{"free", "seeking", "joining", "joining for a play", "in battle"}

func (s state) String() string { return stateNames[s] }
func (s state) hasSeat() bool  { return s == joining || s == joiningForPlay || s == inBattle }
func (s state) hasPlay() bool  { return s == seeking || s == joiningForPlay }

// An environment answers a machine's questions about its node, from memory and at once. Config and
// SceneCache explain them.
type environment interface {
	gateways() *Gateways
	activeRules() *rulestore.Active
	spendPlay(playerID string) error
	renew(account *accounts.Account, hasBlocks bool) Credentials
	noteSceneRequest(battle string) (alreadyRequested bool)
	resolveScene(*wire.Joined) []byte
}

// A machine makes every decision for one connection. It has no clock, goroutine, socket, bus or store.
type machine struct {
	node environment
	log  *zerolog.Logger

	state state
	play  *wire.Play // valid if state.hasPlay
	seat  *seat      // valid if state.hasSeat

	connection connection
	identity   identity
	lobby      lobbyView
	party      partyView
	probe      probe
	client     clientView
	chatRoom   chatRoom
	friends    *friendFeed // nil until the client asks for its friends
	silence    silence
	shield     *shield
	heldLines  []*wire.Broadcast
}

// These messages come from the actor.
type (
	// started is the first message.
	started struct{ welcome protocol.Welcome }
	// stopped is the last. requestsPending is set if one of the client's requests has had no reply.
	stopped struct{ requestsPending bool }
	// check comes once a second.
	check struct{}
	// redirect asks to send the client to another gateway.
	redirect struct{}
	// lobbyChanged says that a new lobby takes requests.
	lobbyChanged struct{}

	accountRead struct {
		account *accounts.Account
		clanTag string
		privacy *matchmaking.Privacy
		err     error
	}
	// probeAnswered holds the id of the battle that the client was probed about.
	probeAnswered string
	// socketChecked says whether the socket has sent all that was queued.
	socketChecked  struct{ idle bool }
	backlogDropped struct{}
)

func newMachine(config *Config, session string, node environment) machine {
	m := machine{
		node:       node,
		connection: connection{session: session},
		identity:   identity{Player: config.Welcome.Player, credentials: config.Credentials},
		probe:      probe{responsive: config.Responsive},
		client:     clientView{expectedBattle: config.ExpectedBattle},
	}
	if config.FollowFriends {
		m.friends = &friendFeed{}
	}
	return m
}

// needsTime reports whether step looks at the time for a message. Reading the clock would add
// noticeably to the cost of the messages that come every tick.
func needsTime(message any) bool {
	switch message.(type) {
	case *wire.Batch, protocol.Input, protocol.Camera:
		return false
	}
	return true
}

// step handles one message, and adds what must be done to w.
func (m *machine) step(now time.Time, message any, w *work) {
	switch message := message.(type) {
	// These come every tick.
	case *wire.Batch:
		m.onBatch(message, w)
	case protocol.Input:
		if isCurrent := m.client.numbering.note(message.Seq); isCurrent && m.state == inBattle {
			m.seat.addInput(message, w)
		}
	case protocol.Camera:
		if m.state == inBattle {
			m.seat.moveCamera(message, w)
		}

	// These come from the battle.
	case *wire.Keyframe:
		if m.isSeatedIn(message.Battle) {
			m.seat.onKeyframe(message, w)
		}
	case *wire.Joined:
		m.onJoined(now, message, w)
	case *wire.Roster:
		if m.followOwner(message.Battle, message.Epoch, w) {
			m.seat.sendRoster(message, w)
		}
	case *wire.Ended:
		m.onEnded(message.Ended, w)
	case *wire.Rejoin:
		m.onRejoin(message, w)
	case *wire.PauseStatus:
		m.onPauseStatus(message, w)
	case *wire.InputStored:
		if m.isSeatedIn(message.Battle) {
			m.seat.onInputStored(message)
		}
	case *wire.Evicted:
		m.onEvicted(message, w)

	// These come from the lobby.
	case *wire.Assignment:
		m.onAssignment(message, w)
	case *wire.PartyUpdate:
		m.onPartyUpdate(message, w)
	case *wire.PlayRejected:
		if m.state == seeking {
			m.dropPlay()
			w.send(message.Cause)
		}

	// These come from other connections, services and operators.
	case *wire.NewConnection:
		m.onNewConnection(message, w)
	case *wire.Kick:
		m.onKick(message, w)
	case *wire.Announce:
		w.send(protocol.Announcement(*message))
		w.add(reply{&wire.Announced{Players: 1}})
	case *wire.Broadcast:
		m.onBroadcast(message, w)
	case *wire.FriendChanged:
		m.friends.onFriendChanged(message, w)
	case *wire.PresenceQuery:
		w.add(reply{m.presenceReply()})
	case *wire.AccountChanged:
		m.identity.requestRead(w)

	// These come from this node.
	case protocol.Message:
		m.onClientMessage(message, w)
	case socketChecked:
		if m.state == inBattle && m.seat.stream.shouldRequestKeyframe(now, message.idle) {
			w.publish(m.seat.subject, &wire.Resync{Seat: m.seat.Number, Session: m.connection.session})
		}
	case backlogDropped:
		m.seat.stream.onBacklogDropped()
	case accountRead:
		m.onAccountRead(now, message, w)
	case *matchmaking.Privacy:
		m.onPrivacy(now, message, w)
	case followFriends:
		m.onFollowFriends()
	case friendsAnswered:
		m.friends.onAnswered(message, w)
	case probeAnswered:
		// The battle may have been called off meanwhile, so the lobby is asked again.
		m.probe.answeredFor = string(message)
		m.checkIn(w)
	case redirect:
		m.connection.closeAsRedirected(w)
	case lobbyChanged:
		m.onLobbyChanged(w)
	case check:
		m.onCheck(now, w)
	case *started:
		m.onStarted(message.welcome, w)
	case stopped:
		m.onStopped(message, w)
	}
}

func (m *machine) onClientMessage(message protocol.Message, w *work) {
	switch message := message.(type) {
	case protocol.Ping:
		w.send(protocol.Pong(message))
	case protocol.Play:
		m.onPlay(message, w)
	case protocol.Leave:
		m.leave(w)
	case protocol.Surrender:
		if m.state == inBattle {
			m.seat.surrender(m.connection.session, w)
		} else {
			m.leave(w)
		}
	case protocol.Resync:
		if m.state == inBattle {
			m.seat.stream.loseSync()
		}
	default:
		w.send(protocol.Error{Code: protocol.ErrorUnknownMessage, Message: "the server takes no such message now"})
	}
}

func (m *machine) isSeatedIn(battle string) bool { return m.state.hasSeat() && m.seat.Battle == battle }

// caller describes the player, apart from what only the actor knows.
func (m *machine) caller() Caller {
	caller := Caller{
		Player:     m.identity.Player,
		Session:    m.connection.session,
		Generation: m.identity.credentials.Generation,
		MutedUntil: m.identity.credentials.MutedUntil,
		HasBlocks:  m.identity.credentials.HasBlocks,
		ChatRoom:   string(m.chatRoom),
		Party:      m.party.memberIDs(),
	}
	if m.state == inBattle {
		caller.Battle = m.seat.Battle
		caller.Team = m.seat.Team
		caller.Tick = m.seat.stream.tick
	}
	return caller
}

func (m *machine) presenceReply() *wire.PresenceReply {
	presence := m.client.presence(m.identity.Player)
	answer := &wire.PresenceReply{Online: protocol.Online{Count: 1, Players: []protocol.Presence{presence}}}
	answer.FollowsFriends = m.friends != nil
	answer.HidesNothing = m.currentShield() == nil
	if m.identity.state == accountKnown {
		answer.AccountVersion = m.identity.account.Version
	}
	if m.state.hasSeat() {
		answer.Battle = m.seat.Battle
	}
	return answer
}
