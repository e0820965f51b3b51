package player

import (
	"context"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/persistence"
)

// EraseAccount is accounts.Store.Erase, after which the player's contacts and clanmates are told to
// refresh their lists. It finds them first, because nothing says who they were afterwards.
func EraseAccount(ctx context.Context, bus *actors.Bus, store *persistence.Store, id string) error {
	contacts, err := store.Accounts.Contacts(id).Read(ctx)
	if err != nil {
		return err
	}
	own, err := store.Clans.Of(ctx, id)
	if err != nil {
		return err
	}
	clans, err := store.Clans.Offering(ctx, id)
	if err != nil {
		return err
	}
	if own != nil {
		clans = append(clans, own)
	}
	// They are told even if this fails, because part of it may have been done.
	err = store.Accounts.Erase(ctx, id)
	AnnounceRename(bus, id)
	for _, contact := range contacts {
		FriendChanged(bus, contact.ID, "")
	}
	for _, c := range clans {
		ClanChanged(bus, c.ID, c.Concerned(id)...)
	}
	return err
}
