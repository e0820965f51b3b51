package documents

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

// The names of the shared documents are listed in one record, which bounds their number. A name is listed
// before its document is created, and unlisted after that is removed. Each side looks again afterwards, so
// a creation that races a removal stays listed. A crash can leave a name with no document, which List skips.

// parallelReads is how many shared documents List reads at once.
const parallelReads = 16

func (s *Store) sharedNames() fencedlog.Document[[]string] {
	return fencedlog.NewDocument[[]string](s.stream, "sharednames", "")
}

func (s *Store) saveShared(ctx context.Context, write Write) (protocol.DocumentInfo, error) {
	_, err := s.Load(ctx, Shared(), write.Name)
	isNew := errors.Is(err, ErrNotFound)
	if isNew {
		err = s.list(ctx, write.Name)
	}
	if err != nil {
		return protocol.DocumentInfo{}, err
	}
	info, created, err := s.save(ctx, Shared(), write)
	_, rejected := errors.AsType[protocol.Error](err)
	switch {
	case created:
		err = s.list(ctx, write.Name)
	case rejected && isNew:
		err = cmp.Or(s.unlistIfAbsent(ctx, write.Name), err)
	}
	return info, err
}

func (s *Store) list(ctx context.Context, name string) error {
	_, err := s.sharedNames().Change(ctx, func(names *[]string) error {
		i, listed := slices.BinarySearch(*names, name)
		switch {
		case listed:
		case len(*names) >= protocol.MaxSharedDocuments:
			return reject(protocol.ErrorFull, "there is room for only %d shared documents", protocol.MaxSharedDocuments)
		default:
			*names = slices.Insert(*names, i, name)
		}
		return nil
	})
	return err
}

func (s *Store) unlistIfAbsent(ctx context.Context, name string) error {
	_, err := s.sharedNames().Change(ctx, func(names *[]string) error {
		*names = slices.DeleteFunc(*names, func(listed string) bool { return listed == name })
		return nil
	})
	if err == nil {
		_, err = s.Load(ctx, Shared(), name)
	}
	if err == nil {
		return s.list(ctx, name)
	}
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

func (s *Store) listShared(ctx context.Context) ([]protocol.DocumentInfo, error) {
	names, err := s.sharedNames().Read(ctx)
	if err != nil {
		return nil, err
	}
	list := make([]protocol.DocumentInfo, len(names))
	err = platform.ForEach(ctx, names, parallelReads, func(i int, name string) error {
		document, err := s.Load(ctx, Shared(), name)
		list[i] = document.DocumentInfo
		if errors.Is(err, ErrNotFound) {
			return nil
		}
		return err
	})
	return slices.DeleteFunc(list, func(info protocol.DocumentInfo) bool { return info.Version == 0 }), err
}
