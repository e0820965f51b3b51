package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
)

// A feud has Ann on one gateway, and her friend Bob and a pest on another.
type feud struct {
	*testNode
	far            *testNode
	ann, bob, pest *client.Client
}

func startFeud(t *testing.T) feud {
	n := startQuickQueue(t)
	far := n.addWorker("gateway")
	f := feud{testNode: n, far: far, ann: n.enterLobby("Ann"), bob: far.enterLobby("Bob"), pest: far.enterLobby("Pest")}
	n.makeFriends(f.ann, f.bob)
	return f
}

func (f feud) blockPest() { do(f.testNode, f.ann, protocol.Block{Player: idOf(f.pest)}) }

// sayPatiently waits out the limit on lines.
func (n *testNode) sayPatiently(c *client.Client, say protocol.Say) {
	n.t.Helper()
	n.until("the line is taken", func() bool {
		_, err := client.Do(n.ctx, c, say)
		if codeOf(err) == protocol.ErrorRateLimited {
			time.Sleep(200 * time.Millisecond) // It keeps under the limit on requests.
			return false
		}
		testutil.Check(n.t, err)
		return true
	})
}

// newsOfAnn returns all that Ann has been sent and has not read. It ends that with a line from the pest's
// gateway, which cannot overtake what the pest sent earlier.
func (f feud) newsOfAnn() (news []client.Update) {
	f.t.Helper()
	marker := uuid.NewString()
	f.sayPatiently(f.bob, protocol.Say{Channel: "lobby", Text: marker})
	for {
		update, err := f.ann.Next(f.ctx)
		testutil.Check(f.t, err)
		if line, isChat := update.(protocol.Chat); isChat && line.Text == marker {
			return news
		}
		news = append(news, update)
	}
}

// wantNoNewsOf checks that Ann has been sent no message of a type.
func wantNoNewsOf[T client.Update](f feud) {
	f.t.Helper()
	for _, update := range f.newsOfAnn() {
		if _, is := update.(T); is {
			f.t.Errorf("Ann was sent %+v", update)
		}
	}
}

// answerTo returns the error of a request in full, or "<nil>".
func answerTo[R any](n *testNode, c *client.Client, op protocol.Op[R]) string {
	_, err := client.Do(n.ctx, c, op)
	return fmt.Sprintf("%#v", err)
}

func (n *testNode) untilListedOnline(viewer *client.Client, want ...string) {
	n.t.Helper()
	n.until(fmt.Sprint("the online players are ", want), func() bool {
		time.Sleep(100 * time.Millisecond) // It keeps under the limit on requests.
		online := do(n, viewer, protocol.ListOnline{})
		var got []string
		for _, presence := range online.Players {
			got = append(got, presence.Name)
		}
		return online.Count == len(want) && slices.Equal(got, want)
	})
}

func (n *testNode) untilPartyShows(c *client.Client, wanted func(protocol.Party) bool) {
	n.t.Helper()
	for !wanted(await[protocol.Party](n, c)) {
		continue
	}
}

func TestABlockedPlayerIsHeardOnNoChannelAndCannotTell(t *testing.T) {
	f := startFeud(t)
	n := f.testNode
	n.foundClan(f.pest, f.ann, f.bob)
	code := do(n, f.ann, protocol.PartyLink{}).Code
	do(n, f.pest, protocol.PartyJoin{Code: code})
	n.createBattle("", f.ann, f.bob, f.pest)
	do(n, f.pest, protocol.Say{Channel: "clan", Text: "early"})
	do(n, f.pest, protocol.Say{Channel: "whisper", Player: idOf(f.ann), Text: "early"})
	n.wantLines(f.ann, "[WLF] Pest: early", "[WLF] Pest to Ann: early")
	n.wantLines(f.pest, "[WLF] Pest: early", "[WLF] Pest to Ann: early")
	f.blockPest()

	for _, channel := range []string{"lobby", "battle", "team", "party", "clan"} {
		n.sayPatiently(f.pest, protocol.Say{Channel: channel, Text: channel})
		n.wantLines(f.pest, "[WLF] Pest: "+channel)
	}
	n.sayPatiently(f.pest, protocol.Say{Channel: "whisper", Player: idOf(f.ann), Text: "psst"})
	n.wantLines(f.pest, "[WLF] Pest to Ann: psst")
	do(n, f.pest, protocol.EditClan{Message: new("read this")})
	wantNoNewsOf[protocol.Chat](f)
	n.wantHistory(f.ann, "clan")
	n.wantHistory(f.ann, "whisper")
	n.wantHistory(f.bob, "clan", "[WLF] Pest: early", "[WLF] Pest: clan")
	n.wantHistory(f.pest, "whisper", "[WLF] Pest to Ann: early", "[WLF] Pest to Ann: psst")
	if message := do(n, f.ann, protocol.GetClanStatus{}).Clan.Message; message != "" {
		t.Errorf("Ann is shown the message %q", message)
	}
	taunt := protocol.Say{Channel: "whisper", Player: idOf(f.pest), Text: "ha"}
	wantRequestError(n, f.ann, taunt, protocol.ErrorForbidden)

	// The block is stored, so another gateway applies it from the first line.
	f.ann = f.far.dial(tokensOf(f.ann))
	n.sayPatiently(f.pest, protocol.Say{Channel: "lobby", Text: "again"})
	wantNoNewsOf[protocol.Chat](f)

	do(n, f.ann, protocol.Unblock{Player: idOf(f.pest)})
	n.sayPatiently(f.pest, protocol.Say{Channel: "lobby", Text: "sorry"})
	n.wantLines(f.ann, "[WLF] Pest: sorry")
	n.wantHistory(f.ann, "whisper", "[WLF] Pest to Ann: early")
}

func TestABlockedPlayerGetsTheAnswersOfAnyStrangerToAPrivatePlayer(t *testing.T) {
	f := startFeud(t)
	n := f.testNode
	private := n.enterLobby("Private")
	do(n, private, protocol.SetPrivacy{Privacy: protocol.Privacy{Presence: protocol.AudienceFriends}})
	revoked := do(n, private, protocol.PartyLink{}).Code
	do(n, private, protocol.PartyLink{Revoke: true})
	code := do(n, f.bob, protocol.PartyLink{}).Code
	do(n, f.ann, protocol.PartyJoin{Code: code})
	n.foundClan(f.pest)
	n.makeFriends(f.ann, f.pest)
	f.blockPest()
	n.wantFriends(do(n, f.pest, protocol.ListFriends{}), "")
	n.wantFriends(do(n, f.ann, protocol.ListFriends{}), "Bob is free")
	f.newsOfAnn()

	probe := func(id, code string) []string {
		return []string{
			answerTo(n, f.pest, protocol.Invite{Player: id}),
			answerTo(n, f.pest, protocol.PartyInvite{Player: id}),
			answerTo(n, f.pest, protocol.PartyJoin{Code: code}),
			answerTo(n, f.pest, protocol.Say{Channel: "whisper", Player: id, Text: "hi"}),
			answerTo(n, f.pest, protocol.Befriend{Player: id}),
			answerTo(n, f.pest, protocol.GetPresence{Player: id}),
			answerTo(n, f.pest, protocol.AskToWatch{Player: id}),
			answerTo(n, f.pest, protocol.InviteToClan{Player: id}),
		}
	}
	if got, want := probe(idOf(f.ann), code), probe(idOf(private), revoked); !slices.Equal(got, want) {
		t.Errorf("about Ann the pest is told\n%q\nand about a private player\n%q", got, want)
	}
	n.wantFriends(do(n, f.pest, protocol.ListFriends{}), "asked Ann asked Private")
	if invited := do(n, f.pest, protocol.GetClanStatus{}).Clan.Invited; len(invited) != 2 {
		t.Errorf("the pest's clan shows the invitations %v", invited)
	}
	n.untilListedOnline(f.pest, "Bob", "Pest")
	n.untilListedOnline(f.bob, "Ann", "Bob", "Pest")

	for _, update := range f.newsOfAnn() {
		switch update.(type) {
		case protocol.Chat, protocol.Standing, protocol.ClanChanged:
			t.Errorf("Ann was sent %+v", update)
		}
	}
	n.wantFriends(do(n, f.ann, protocol.ListFriends{}), "Bob is free")
	if status := do(n, f.ann, protocol.GetClanStatus{}); len(status.Invitations) > 0 {
		t.Errorf("Ann is shown %+v", status.Invitations)
	}
	if status := do(n, private, protocol.GetClanStatus{}); len(status.Invitations) != 1 {
		t.Errorf("the private player is shown %+v", status.Invitations)
	}
}

func TestABlockEndsInvitationsAsARefusalWould(t *testing.T) {
	f := startFeud(t)
	n := f.testNode
	wantCause := func(want string) {
		t.Helper()
		if got := n.awaitStanding(f.pest, protocol.StateFree).Cause; got != want {
			t.Errorf("the pest is told %q, want %q", got, want)
		}
	}
	do(n, f.pest, protocol.Befriend{Player: idOf(f.ann)})
	do(n, f.pest, protocol.PartyInvite{Player: idOf(f.ann)})
	n.untilPartyShows(f.ann, func(p protocol.Party) bool { return len(p.Invitations) == 1 })
	do(n, f.pest, protocol.Invite{Player: idOf(f.ann)})
	do(n, f.bob, protocol.Invite{Player: idOf(f.ann)})
	n.awaitStanding(f.ann, protocol.StateInvited)
	f.blockPest()
	wantCause(protocol.CauseDeclined)
	if host := n.awaitStanding(f.ann, protocol.StateInvited).Other; host.Name != "Bob" {
		t.Errorf("Ann is invited by %s", host.Name)
	}
	n.until("the pest's party has ended", func() bool {
		time.Sleep(200 * time.Millisecond)
		_, err := client.Do(n.ctx, f.pest, protocol.Say{Channel: "party", Text: "anybody?"})
		return codeOf(err) == protocol.ErrorNotFound
	})
	n.wantFriends(do(n, f.pest, protocol.ListFriends{}), "")
	do(n, f.bob, protocol.Cancel{})

	// A gateway of the last release asks the lobby without checking.
	unchecked := &wire.Invite{Requester: wire.Requester{Player: f.pest.Welcome().Player}, Guest: f.ann.Welcome().Player}
	testutil.Check(t, lobby.Ask(n.ctx, n.bus, unchecked))
	wantCause(protocol.CauseDeclined)
	for _, update := range f.newsOfAnn() {
		if standing, is := update.(protocol.Standing); is && standing.Other != nil {
			t.Errorf("Ann was sent %+v", standing.Other)
		}
	}

	do(n, f.ann, protocol.Unblock{Player: idOf(f.pest)})
	n.foundClan(f.ann)
	do(n, f.ann, protocol.InviteToClan{Player: idOf(f.pest)})
	do(n, f.ann, protocol.PartyInvite{Player: idOf(f.pest)})
	n.untilPartyShows(f.pest, func(p protocol.Party) bool { return len(p.Invitations) == 1 })
	do(n, f.ann, protocol.Invite{Player: idOf(f.pest)})
	n.awaitStanding(f.pest, protocol.StateInvited)
	f.blockPest()
	wantCause(protocol.CauseCancelled)
	n.untilPartyShows(f.ann, func(p protocol.Party) bool { return len(p.Invited) == 1 })
	n.untilPartyShows(f.ann, func(p protocol.Party) bool { return p.ID == "" })
	wantRequestError(n, f.pest, protocol.PartyAccept{Player: idOf(f.ann)}, protocol.ErrorNotFound)
	if status := do(n, f.pest, protocol.GetClanStatus{}); len(status.Invitations) > 0 {
		t.Errorf("the pest is still invited to %+v", status.Invitations)
	}
}

func TestABlockedOfficerHidesOnlyTheirOwnInvitation(t *testing.T) {
	f := startFeud(t)
	n := f.testNode
	n.foundClan(f.pest, f.bob)
	do(n, f.pest, protocol.PromoteInClan{Player: idOf(f.bob), Role: protocol.RoleOfficer})
	wantInvitations := func(shownToAnn, shownToPest int) {
		t.Helper()
		anns := do(n, f.ann, protocol.GetClanStatus{}).Invitations
		pests := do(n, f.pest, protocol.GetClanStatus{}).Clan.Invited
		if len(anns) != shownToAnn || len(pests) != shownToPest {
			t.Errorf("Ann is shown %v, and the pest %v", anns, pests)
		}
	}
	invite := protocol.InviteToClan{Player: idOf(f.ann)}
	do(n, f.pest, invite)
	wantInvitations(1, 1)
	f.blockPest()
	wantInvitations(0, 0)
	do(n, f.pest, invite)
	wantInvitations(0, 1)
	do(n, f.bob, invite)
	do(n, f.pest, invite)
	wantInvitations(1, 1)
}

func TestChatGoesOnAndABlockHoldsForThoseWhoConnectWhileStorageIsDown(t *testing.T) {
	f := startFeud(t)
	n := f.testNode
	f.blockPest()
	renewed := client.Options{Token: await[protocol.Tokens](n, f.ann).Token}
	// The tokens of a later sign-in must still say that she blocks somebody.
	ann := n.dial(renewed)
	await[protocol.Profile](n, ann)
	testutil.Check(t, n.store.Streams.JetStream.DeleteStream(n.ctx, streams.Accounts.Name))

	ann = n.dial(tokensOf(ann))
	bob := n.dial(tokensOf(f.bob))
	for _, c := range []*client.Client{ann, bob} {
		n.awaitStanding(c, protocol.StateFree)
	}
	do(n, bob, protocol.Say{Channel: "lobby", Text: "anybody?"})
	do(n, n.dial(tokensOf(f.pest)), protocol.Say{Channel: "lobby", Text: "me"})
	n.wantLines(bob, "Bob: anybody?", "Pest: me")
	// Her gateway has handed out the line by now, so it would come before the pong.
	testutil.Check(t, ann.Ping())
	for {
		switch update := testutil.Must(ann.Next(n.ctx)).(type) {
		case protocol.Chat:
			t.Fatalf("Ann was sent %+v", update)
		case client.Pong:
			return
		}
	}
}

func TestABlockThatIsCutShortIsFinishedLater(t *testing.T) {
	f := startFeud(t)
	n := f.testNode
	testutil.Must(n.store.Accounts.ChangePrivacy(n.ctx, idOf(f.ann), func(own *matchmaking.Privacy) error {
		return own.Block(idOf(f.bob), 0)
	}))
	f.ann = n.dial(tokensOf(f.ann))
	n.wantFriends(do(n, f.bob, protocol.ListFriends{}), "Ann is offline")
	n.wantFriends(do(n, f.ann, protocol.ListFriends{}), "")
	n.wantFriends(do(n, f.bob, protocol.ListFriends{}), "")
}

func TestABlockOrASettingStopsAViewerOfTheWholeTeam(t *testing.T) {
	f := startFeud(t)
	n := f.testNode
	n.makeFriends(f.bob, f.pest)
	battle := n.createBattle("", f.ann, n.enterLobby("Enemy"), f.bob).ID
	watchUntil := func(change func()) string {
		t.Helper()
		viewer := f.far.spectate(n.ticket(f.pest, protocol.AskToWatch{Player: idOf(f.bob)}), protocol.Cue{})
		awaitViewer[*client.View](n, viewer)
		change()
		refusal := awaitViewer[protocol.Error](n, viewer)
		wantRequestError(n, f.pest, protocol.AskToWatch{Battle: battle}, protocol.ErrorForbidden)
		return fmt.Sprintf("%#v", refusal)
	}
	setWatch := func(audience string) { do(n, f.ann, protocol.SetPrivacy{Privacy: protocol.Privacy{Watch: audience}}) }

	bySetting := watchUntil(func() { setWatch(protocol.AudienceFriends) })
	setWatch(protocol.AudienceEverybody)
	n.until("the pest may watch again", func() bool {
		time.Sleep(100 * time.Millisecond)
		return answerTo(n, f.pest, protocol.AskToWatch{Battle: battle}) == "<nil>"
	})
	if byBlock := watchUntil(f.blockPest); byBlock != bySetting {
		t.Errorf("a block gives %s, and a setting %s", byBlock, bySetting)
	}
}

func TestPrivacySettingsChooseWhoMayReachAPlayer(t *testing.T) {
	f := startFeud(t)
	n := f.testNode
	mate := f.far.enterLobby("Mate")
	n.foundClan(f.ann, mate)
	defaults := protocol.Privacy{
		Invite: "everybody", Whisper: "friends_and_clan", Watch: "everybody", Presence: "everybody",
	}
	if got := do(n, f.ann, protocol.GetPrivacy{}); got != defaults {
		t.Errorf("the defaults are %+v", got)
	}
	wantRequestError(n, f.ann, protocol.SetPrivacy{Privacy: protocol.Privacy{Watch: "some"}}, protocol.ErrorBadRequest)

	for audience, admitted := range map[string][]*client.Client{
		protocol.AudienceEverybody: {f.bob, mate, f.pest},
		protocol.AudienceFriends:   {f.bob, mate},
		protocol.AudienceNobody:    {},
	} {
		do(n, f.ann, protocol.SetPrivacy{Privacy: protocol.Privacy{Invite: audience}})
		got := do(n, f.ann, protocol.SetPrivacy{Privacy: protocol.Privacy{Whisper: audience}})
		if got.Invite != audience || got.Watch != defaults.Watch {
			t.Errorf("changing one setting left %+v", got)
		}
		for _, c := range []*client.Client{f.bob, mate, f.pest} {
			want := protocol.ErrorForbidden
			if slices.Contains(admitted, c) {
				want = ""
			}
			wantRequestError(n, c, protocol.Say{Channel: "whisper", Player: idOf(f.ann), Text: "hi"}, want)
			wantRequestError(n, c, protocol.PartyInvite{Player: idOf(f.ann)}, want)
			wantRequestError(n, c, protocol.Invite{Player: idOf(f.ann)}, want)
			do(n, c, protocol.Cancel{})
		}
	}

	n.wantFriends(do(n, f.bob, protocol.ListFriends{}), "Ann is free")
	do(n, f.ann, protocol.SetPrivacy{Privacy: protocol.Privacy{Presence: protocol.AudienceNobody}})
	n.awaitFriend(f.bob, "Ann offline")
	wantRequestError(n, f.bob, protocol.Invite{Player: idOf(f.ann)}, protocol.ErrorOffline)
	do(n, f.ann, protocol.SetPrivacy{Privacy: protocol.Privacy{Presence: protocol.AudienceFriends}})
	n.awaitFriend(f.bob, "Ann free")
	n.untilListedOnline(f.pest, "Bob", "Mate", "Pest")
}

func TestBlocksAreShownExportedAndErasedWithTheAccount(t *testing.T) {
	f := startFeud(t)
	n := f.testNode
	wantRequestError(n, f.ann, protocol.Block{Player: idOf(f.ann)}, protocol.ErrorBadRequest)
	for _, nobody := range []protocol.Block{{}, {Player: "*"}, {Player: uuid.NewString()}, {Name: "Nobody"}} {
		wantRequestError(n, f.ann, nobody, protocol.ErrorNotFound)
	}
	// Deleted players must not keep the list full.
	testutil.Must(n.store.Accounts.ChangePrivacy(n.ctx, idOf(f.ann), func(own *matchmaking.Privacy) error {
		for own.Block(uuid.NewString(), 0) == nil {
			continue
		}
		return nil
	}))
	f.blockPest()
	f.blockPest()
	if got := do(n, f.ann, protocol.ListBlocked{}).Players; len(got) != 1 || got[0].Name != "Pest" {
		t.Errorf("Ann blocks %v", got)
	}

	admin := n.operatorService()
	if got := testutil.Must(admin.Account(n.ctx, idOf(f.ann))).Blocked; !slices.Equal(got, []string{idOf(f.pest)}) {
		t.Errorf("an operator is shown %v", got)
	}
	if !testutil.Must(admin.ExportAccount(n.ctx, idOf(f.ann)))["privacy"].(*matchmaking.Privacy).Blocks(idOf(f.pest)) {
		t.Error("the export lacks the block")
	}
	testutil.Must(admin.DeleteAccount(n.ctx, idOf(f.ann)))
	_, err := n.store.Accounts.ChangePrivacy(n.ctx, idOf(f.ann), func(own *matchmaking.Privacy) error {
		if own.Version != 0 {
			t.Errorf("the deletion left %+v", own)
		}
		return own.Block(idOf(f.bob), 0)
	})
	if left := testutil.Must(n.store.Accounts.Privacy(n.ctx, idOf(f.ann))); err == nil || left.Version != 0 {
		t.Errorf("a write that raced with the deletion gave %v, and left %+v", err, left)
	}
}
