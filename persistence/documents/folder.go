package documents

import (
	"cmp"
	"slices"
	"time"

	"github.com/fogline/fogline/protocol"
)

// A folder is the stored record of some documents.
type folder struct {
	// Documents is in order of name.
	Documents []protocol.Document `json:"documents,omitempty"`
	// Removed is the highest version of any document that was removed. New documents start above it, so a
	// version from before a removal never matches again.
	Removed int64 `json:"removed,omitempty"`
	// Changes counts the folder's changes, and Recent has the ids of the latest.
	Changes int64    `json:"changes,omitempty"`
	Recent  []string `json:"recent,omitempty"`
}

func (f *folder) find(name string) (index int, found bool) {
	return slices.BinarySearchFunc(f.Documents, name, func(document protocol.Document, name string) int {
		return cmp.Compare(document.Name, name)
	})
}

// save stores a write that has been checked, and whose value is compact.
func (f *folder) save(owner Owner, write Write, now time.Time) (protocol.DocumentInfo, error) {
	i, found := f.find(write.Name)
	var old protocol.DocumentInfo
	if found {
		old = f.Documents[i].DocumentInfo
	}
	saved := protocol.DocumentInfo{
		Name:     write.Name,
		Version:  cmp.Or(old.Version, f.Removed) + 1,
		Writable: write.Writable,
		Size:     len(write.Value),
		Updated:  now.Unix(),
	}
	// A player who saves under one of the server's names before it does must neither keep the server from
	// creating its document, nor decide who may read that.
	expectsNone := write.Version == nil || *write.Version == 0
	if old.Writable && !write.Writable && expectsNone {
		old = protocol.DocumentInfo{}
	}
	if err := write.permit(old); err != nil {
		return protocol.DocumentInfo{}, err
	}
	saved.Access = cmp.Or(write.Access, old.Access, defaultAccess(owner))
	if saved.Writable && saved.Access == protocol.AccessServer {
		return protocol.DocumentInfo{}, reject(protocol.ErrorBadRequest,
			"a document that the player writes has the access owner or public")
	}
	document := protocol.Document{DocumentInfo: saved, Value: write.Value}
	if found {
		f.Documents[i] = document
	} else {
		f.Documents = slices.Insert(f.Documents, i, document)
	}
	return saved, f.checkLimits(write.Writable)
}

func defaultAccess(owner Owner) string {
	if owner == Shared() {
		return protocol.AccessServer
	}
	return protocol.AccessOwner
}

func (f *folder) remove(target Target) (removed bool, err error) {
	i, found := f.find(target.Name)
	if !found {
		return false, target.permit(protocol.DocumentInfo{})
	}
	old := f.Documents[i].DocumentInfo
	if err := target.permit(old); err != nil {
		return false, err
	}
	f.Documents = slices.Delete(f.Documents, i, i+1)
	f.Removed = max(f.Removed, old.Version)
	return true, nil
}

// permit says why the target may not replace a document, which is the zero value if there is none.
func (t Target) permit(old protocol.DocumentInfo) error {
	switch {
	case t.ByPlayer && old.Version != 0 && !old.Writable:
		return reject(protocol.ErrorForbidden, "only the server may change the document %s", t.Name)
	case t.Version == nil || *t.Version == old.Version:
		return nil
	case old.Version == 0:
		return reject(protocol.ErrorConflict, "the document %s does not exist, so its version is 0", t.Name)
	}
	return reject(protocol.ErrorConflict, "the document %s is at version %d, not %d", t.Name, old.Version, *t.Version)
}

// checkLimits counts either the writable documents or the others.
func (f *folder) checkLimits(writable bool) error {
	count, size := 0, 0
	for _, document := range f.Documents {
		if document.Writable == writable {
			count++
			size += document.Size
		}
	}
	switch {
	case count > protocol.MaxDocuments:
		return reject(protocol.ErrorFull, "there is room for only %d documents", protocol.MaxDocuments)
	case size > protocol.MaxDocumentsBytes:
		return reject(protocol.ErrorFull,
			"the documents would have %d bytes in all, and the limit is %d", size, protocol.MaxDocumentsBytes)
	}
	return nil
}
