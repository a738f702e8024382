//! Which file system a folder is on, by Linux's table of mounts.

use std::path::{Path, PathBuf};

const IN_MEMORY: [&str; 3] = ["tmpfs", "ramfs", "devtmpfs"];
/// The file systems that a container's root is on, unless it has a disk of its own.
const LAYERED: [&str; 4] = ["overlay", "overlayfs", "fuse.fuse-overlayfs", "aufs"];

pub struct Mounts(Vec<Mount>);

struct Mount {
    point: PathBuf,
    /// The folder of the file system that shows at that point.
    source: String,
    kind: String,
}

impl Mounts {
    /// Reads Linux's table. Other systems have none, so all their folders count as one disk.
    pub fn read() -> Self {
        let table = std::fs::read("/proc/self/mountinfo").unwrap_or_default();
        Self::parse(&String::from_utf8_lossy(&table))
    }

    fn parse(table: &str) -> Self {
        let mount = |line: &str| {
            let (place, system) = line.split_once(" - ")?;
            let mut paths = place.split(' ').skip(3).map(|path| path.replace("\\040", " "));
            let (source, point) = (paths.next()?, paths.next()?.into());
            Some(Mount { point, source, kind: system.split(' ').next()?.into() })
        };
        Self(table.lines().filter_map(mount).collect())
    }

    pub fn has_layered_root(&self) -> bool {
        self.holding(Path::new("/")).is_some_and(|root| LAYERED.contains(&root.kind.as_str()))
    }

    /// Whether files in `folder` last. `wiped` are folders whose file systems do not. All paths must be canonical.
    pub fn is_lasting(&self, folder: &Path, wiped: &[PathBuf]) -> bool {
        let point = |path: &Path| self.holding(path).map(|mount| &mount.point);
        // An `emptyDir` of Kubernetes is a volume that ends with its pod.
        let is_temporary = |mount: &Mount| {
            IN_MEMORY.contains(&mount.kind.as_str())
                || mount.source.contains("kubernetes.io~empty-dir")
        };
        !self.holding(folder).is_some_and(is_temporary)
            && wiped.iter().all(|other| point(other) != point(folder))
    }

    /// The mount that holds this path. Of two mounts at one point, the later covers the earlier.
    fn holding(&self, path: &Path) -> Option<&Mount> {
        let above = self.0.iter().filter(|mount| path.starts_with(&mount.point));
        above.max_by_key(|mount| mount.point.as_os_str().len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CONTAINER: &str = r"600 500 0:50 / / rw,relatime master:1 - overlay overlay rw,lowerdir=/a
601 600 8:1 /var/lib/docker/volumes/rooms/_data /app/data rw - ext4 /dev/sda1 rw
602 600 8:1 /home/ida/rooms /my\040rooms rw - ext4 /dev/sda1 rw
603 600 0:51 / /scratch rw - tmpfs tmpfs rw
604 600 8:1 /var/lib/kubelet/pods/1/volumes/kubernetes.io~empty-dir/rooms /pod rw - ext4 /dev/sda1 rw
605 600 8:1 /rooms /covered rw - ext4 /dev/sda1 rw
606 605 0:52 / /covered rw - tmpfs tmpfs rw";
    const LAPTOP: &str = "20 1 8:1 / / rw shared:1 - ext4 /dev/sda1 rw
21 20 0:30 / /tmp rw shared:2 - tmpfs tmpfs rw
22 20 8:2 / /app rw shared:3 - ext4 /dev/sda2 rw";

    #[test]
    fn a_container_keeps_only_what_is_on_a_lasting_volume() {
        let mounts = Mounts::parse(CONTAINER);
        assert!(mounts.has_layered_root());
        let keeps = |folder| mounts.is_lasting(Path::new(folder), &["/".into()]);
        assert_eq!(["/app/data", "/app/data/class", "/my rooms"].map(keeps), [true; 3]);
        assert_eq!(
            ["/data", "/app/database", "/scratch/data", "/pod", "/covered"].map(keeps),
            [false; 5]
        );
    }

    #[test]
    fn a_plain_computer_keeps_all_that_is_not_in_memory() {
        let mounts = Mounts::parse(LAPTOP);
        assert!(!mounts.has_layered_root());
        let keeps = |folder| mounts.is_lasting(Path::new(folder), &[]);
        assert_eq!(["/home/ida/data", "/app/data", "/tmp/data"].map(keeps), [true, true, false]);
    }

    #[test]
    fn an_apps_own_mount_is_no_volume_and_with_no_table_all_is_one_disk() {
        assert!(
            !Mounts::parse(LAPTOP).is_lasting(Path::new("/app/data"), &["/".into(), "/app".into()])
        );
        let keeps = |wiped: &[PathBuf]| Mounts::parse("").is_lasting(Path::new("/data"), wiped);
        assert!(keeps(&[]) && !keeps(&["/".into()]));
    }
}
