programs:
  - { name: [mkfs, mkfs.*, mke2fs, mkswap, mkdosfs, mkntfs, mkexfatfs, newfs, newfs_hfs, newfs_apfs, newfs_msdos] }
  - { name: wipefs, options: [-a --all, -o --offset=, -n --no-act], dry_run: -n }
  - { name: [fdisk, gdisk, cfdisk, cgdisk], options: [-l -x --list --list-details] }
  - name: sfdisk
    options: [-l -d -J -s -F -V --list --dump --json --show-size --list-free --verify, -n --no-act]
    dry_run: -n
  - name: sgdisk
    options:
      - -Z -z -o -g --zap-all --zap --clear --mbrtogpt
      - -d -n -N -t -R -l --delete --new --largest-new --typecode --replicate --load-backup=
      - -P --pretend
    dry_run: -P
  - { name: [lvremove, vgremove, pvremove, lvreduce, vgreduce, pvcreate], options: [-t --test], dry_run: -t }
  - name: cryptsetup
    options: [-d --key-file -c --cipher -s --key-size -h --hash -M --type -S --key-slot --header=]
  - { name: zfs, options: [-n], dry_run: -n }
  - { name: zpool, options: [-n], dry_run: -n }
  - { name: mount, options: [-o --options=, -t --types=, -B --bind --rbind] }

  # A signal such as `-15` is one option, and not a cluster.
  - { name: kill, style: go, options: [-s -n --signal=, -l -L] }
  - name: [pkill, killall]
    options: [-u -U --euid --uid --user=, -s --signal=, -P --parent=, -f --full, -v --inverse]
  - name: systemctl
    options: [-H --host -M --machine -t --type -p --property -s --signal --state -n --lines -o=, --user, --dry-run]
    dry_run: --dry-run
  - { name: shutdown, options: [-c, -k, --show] }
  - { name: sysctl, options: [-w --write] }
  - name: [iptables, ip6tables, iptables-legacy, iptables-nft, ebtables, arptables]
    options:
      - -t --table=
      - -F -X --flush --delete-chain
      - -P -A -I -D -R --policy --append --insert --delete --replace
  - { name: ufw, options: [--dry-run], dry_run: --dry-run }
  - { name: ip, style: go, options: [-n -netns=, -f -family=] }
  - name: [apt, apt-get, aptitude]
    options: [-o --option=, -t --target-release=, -c=, -s --simulate --dry-run --just-print]
    dry_run: -s
  - { name: [dnf, yum, microdnf, zypper], options: [--assumeno --dry-run], dry_run: --dry-run }
  - { name: dpkg, options: [-r -P --remove --purge, --dry-run --no-act --simulate], dry_run: --dry-run }
  - { name: rpm, options: [-e --erase, --test], dry_run: --test }
  - { name: pacman, options: [-R --remove, -p --print], dry_run: -p }
  - { name: dscl, style: go }
  - { name: sysadminctl, style: go }
