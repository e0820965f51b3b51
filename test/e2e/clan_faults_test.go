package e2e

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/clan"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/backup"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
)

func TestATagCannotImitateAnother(t *testing.T) {
	n := startQuickQueue(t)
	n.foundClan(n.enterLobby("Ann"))
	pest := n.enterLobby("Pest")
	for code, tags := range map[string][]string{
		protocol.ErrorTagTaken: {"\u051cLF", "WL\u03dc", "W1F", "W|F", "ＷＬＦ"},
		protocol.ErrorBadName:  {"WLF\u2800", "WLF\u200b", "\ua4ea\ua4e1\ua4dd", "\u13b3\u13deF", "［WLF］"},
	} {
		for _, tag := range tags {
			wantRequestError(n, pest, protocol.CreateClan{Name: "Others", Tag: tag}, code)
		}
	}
	_, err := n.operatorService().DisbandClan(n.ctx, "W1F")
	n.wantErrorCode(err, protocol.ErrorNotFound)
	for _, tag := range []string{"ВОЛК", "狼群", "🐺🔥", "ذئب", "W-2"} {
		do(n, n.enterLobby(""), protocol.CreateClan{Name: "The " + tag, Tag: tag})
	}
}

func TestARemovedMemberCannotWalkBackIntoAnOpenClan(t *testing.T) {
	n := startQuickQueue(t)
	ann := n.enterLobby("Ann")
	pest := n.enterLobby("Pest")
	id := n.foundClan(ann, pest)
	do(n, ann, protocol.RemoveFromClan{Player: idOf(pest)})
	if status := do(n, pest, protocol.JoinClan{Clan: id}); status.Clan != nil || len(status.Applications) != 1 {
		t.Errorf("joining again gave %+v", status)
	}
	wantRequestError(n, pest, protocol.GetChatHistory{Channel: "clan"}, protocol.ErrorNotFound)
	wantRequestError(n, pest, protocol.Load{Clan: true, Name: "base"}, protocol.ErrorNotFound)
	n.wantMembers(do(n, ann, protocol.InviteToClan{Player: idOf(pest)}), "Ann leader, Pest member")
}

func TestALeaderWhoIsBannedForGoodIsSucceeded(t *testing.T) {
	n := startQuickQueue(t)
	ann := n.enterLobby("Ann")
	bob := n.enterLobby("Bob")
	n.foundClan(ann, bob)
	forAnHour := accounts.Ban{Reason: "a", Until: time.Now().Add(time.Hour)}
	testutil.Must(n.operatorService().Ban(n.ctx, idOf(ann), forAnHour))
	n.wantMembers(do(n, bob, protocol.GetClanStatus{}), "Ann leader, Bob member")
	testutil.Must(n.operatorService().Ban(n.ctx, idOf(ann), accounts.Ban{Reason: "b"}))
	await[protocol.ClanChanged](n, bob)
	n.wantMembers(do(n, bob, protocol.GetClanStatus{}), "Bob leader, Ann member")
}

func TestALeaderWhomAnOlderReleaseDeletedIsSucceeded(t *testing.T) {
	n := startQuickQueue(t)
	ann := n.enterLobby("Ann")
	bob := n.enterLobby("Bob")
	n.foundClan(ann, bob)
	do(n, ann, protocol.Say{Channel: "whisper", Player: idOf(bob), Text: "secret"})
	// A store of accounts alone knows nothing of clans or chat, as in v1.0.0.
	stream := testutil.Must(n.store.Streams.Open(n.ctx, streams.Accounts))
	testutil.Check(t, accounts.NewStore(stream).Erase(n.ctx, idOf(ann)))
	player.AnnounceRename(n.bus, idOf(ann))

	n.until("Ann is not shown", func() bool { return len(do(n, bob, protocol.GetClanStatus{}).Clan.Members) == 1 })
	n.wantMembers(do(n, bob, protocol.GetClanStatus{}), "Bob leader")
	if listed := testutil.Must(n.store.Accounts.UnfinishedErasure(n.ctx, 0)); listed != idOf(ann) {
		t.Errorf("the lobby is left to erase %q", listed)
	}
}

func TestATagWhoseChangeWasNeverAnnouncedIsPutRight(t *testing.T) {
	n := startQuickQueue(t)
	ann := n.enterLobby("Ann")
	id := n.foundClan(ann)
	testutil.Must(n.store.Clans.Remove(n.ctx, id, clan.Operator, idOf(ann)))
	do(n, ann, protocol.GetClanStatus{})
	n.awaitTag(ann, "")
}

func TestThoseWhoseOffersLapseAreTold(t *testing.T) {
	n := startQuickQueue(t)
	ann := n.enterLobby("Ann")
	id := do(n, ann, protocol.CreateClan{Name: "Closed", Tag: "CL"}).Clan.ID
	open := n.foundClan(n.enterLobby("Wolf"))
	for _, lapse := range []func(*client.Client){
		func(c *client.Client) { do(n, c, protocol.JoinClan{Clan: open}) },
		func(c *client.Client) { do(n, c, protocol.CreateClan{Name: "Own", Tag: "OWN"}) },
		func(c *client.Client) { testutil.Must(n.operatorService().DeleteAccount(n.ctx, idOf(c))) },
	} {
		applicant := n.enterLobby("")
		do(n, applicant, protocol.JoinClan{Clan: id})
		await[protocol.ClanChanged](n, ann)
		lapse(applicant)
		await[protocol.ClanChanged](n, ann)
	}
	applicant := n.enterLobby("")
	do(n, applicant, protocol.JoinClan{Clan: id})
	do(n, ann, protocol.DisbandClan{})
	await[protocol.ClanChanged](n, applicant)
}

func TestARestoredBackupHasClansAndTheirChat(t *testing.T) {
	d := newDeployment(t)
	n := newTestNode(d.ctx, t, d.start(d.loneConfig()), d.games)
	ann := n.enterLobby("Ann")
	bob := n.enterLobby("Bob")
	n.foundClan(ann, bob)
	do(n, ann, protocol.Say{Channel: "clan", Text: "one"})
	do(n, bob, protocol.Say{Channel: "clan", Text: "two"})
	do(n, ann, protocol.Say{Channel: "whisper", Player: idOf(bob), Text: "psst"})
	path := filepath.Join(t.TempDir(), "backup")
	testutil.Must(backup.Create(n.ctx, n.conn, path))

	restored := d.restoreAndStart(path)

	bob = restored.dial(tokensOf(bob))
	restored.awaitTag(bob, "WLF")
	do(restored, bob, protocol.Say{Channel: "clan", Text: "three"})
	restored.wantHistory(bob, "clan", "[WLF] Ann: one", "[WLF] Bob: two", "[WLF] Bob: three")
	restored.wantHistory(bob, "whisper", "[WLF] Ann to Bob: psst")
	sameTag := protocol.CreateClan{Name: "A", Tag: "WLF"}
	wantRequestError(restored, restored.enterLobby(""), sameTag, protocol.ErrorTagTaken)
	if found := do(restored, bob, protocol.SearchClans{Query: "wol"}).Clans; len(found) != 1 {
		t.Errorf("a search finds %+v", found)
	}
}
