rules:
  - id: wipe-disk
    aliases: [EX-004]
    severity: critical
    blast_radius: machine
    message: this erases or overwrites a disk or a partition
    help: work on an image file, or leave this to the user
    safer: mkfs.ext4 disk.img
    match:
      - { effect: [write, append, delete, move], path: disk }
      - { command: [mkfs, blkdiscard, nwipe], word: ^/dev/ }
      - { command: wipefs, option: [-a, -o], word: ^/dev/ }
      - { command: badblocks, option: -w }
      - { command: sgdisk, option: -Z, word: ^/dev/ }
      - { command: cryptsetup, line: ^(luksFormat|luksErase|erase) /dev/ }
      - { command: [nvme format, nvme sanitize, nvme delete-ns, nvme write, nvme write-zeroes] }
      - { command: hdparm, option: [--security-erase, --security-erase-enhanced, --trim-sector-ranges, --write-sector] }
      - command: diskutil
        line: (?i)^(erase(disk|volume)|(zero|random|partition)disk|secureerase|reformat|apfs (delete(cont|vol)|erase))
    examples:
      invalid:
        - dd if=/dev/urandom of=/dev/vdb bs=1M
        - cat image.iso > /dev/disk2
        - shred -n 1 /dev/nvme0n1
        - mkfs.xfs -f /dev/mapper/data
        - wipefs -af /dev/sdb
        - sgdisk --zap-all /dev/sdb
        - diskutil eraseDisk APFS Empty disk2
      valid: [dd if=/dev/zero of=disk.img count=1, mkfs.ext4 disk.img, wipefs /dev/sdb, diskutil list, lsblk /dev/sda]

  - id: change-storage-layout
    severity: high
    blast_radius: machine
    message: this changes or removes partitions, volumes, snapshots or mounts, and can lose what they hold
    help: list the layout, and leave the change to the user
    safer: lsblk -f
    match:
      - { command: [mkfs, blkdiscard], word: '^\{\}$', in_script: false }
      - { command: [fdisk, sfdisk], word: '^/dev/|^\{\}$', unless: { option: -l } }
      - { command: sgdisk, option: -d, word: ^/dev/ }
      - { command: parted, line: '^(/dev/|\{\}).* (mklabel|mktable|mkpart|rm|resizepart|resize|set)\b' }
      - { command: [lvremove, dmsetup remove, dmsetup remove_all, dmsetup wipe_table] }
      - { command: lvm, line: ^(lv|vg|pv)(remove|reduce) }
      - { command: lvresize, keyword: { "-L|-l|--size": { pattern: ^- } } }
      - command: cryptsetup
        line: ^(luksFormat|luksErase|erase|luksKillSlot|luksRemoveKey|luksHeaderRestore|reencrypt)
      - { command: mdadm, option: [--zero-superblock, --stop, -S, --create, -C, --fail, --remove] }
      - { command: [zfs destroy, zfs rollback, zpool destroy, zpool labelclear, zpool remove, zpool detach] }
      - { command: [zpool create, zpool offline] }
      - { command: btrfs, line: '^(su\w* d\w*|d\w* (rem|del)\w*) ' }
      - { command: [tmutil delete, tmutil deletelocalsnapshots, tmutil disable, asr restore, gpt destroy, gpt remove] }
      - { command: diskutil, line: (?i)^(unmountdisk|resizevolume|mergepartitions|splitpartition|apfs deletesnapshot) }
      - { command: [fsck, e2fsck, xfs_repair, resize2fs, tune2fs], word: ^/dev/, unless: { option: [-n, -N, -l, -P] } }
      - { command: debugfs, option: -w }
      - { command: umount, option: [-a, --all, -f, --force] }
      - { command: umount, word: "^/(boot|home|usr|var|proc|sys|dev(/.*)?)?/?$" }
      - { command: mount, line: "(^| )/(etc|usr|bin|boot|home)?$", option: [-o, -B, -t] }
      - { command: swapoff }
      - { command: losetup, option: [-D, --detach-all] }
      - { effect: write, path: unknown, program: dd, path_pattern: '^\{\}$', in_script: false }
      - { effect: write, path: outside, path_pattern: '^/dev/\{\}' }
      - { command: [grub-install, flashrom] }
      - { command: [fastboot erase, fastboot format, fastboot flash] }
      - { command: fastboot, option: -w }
      - { command: adb shell recovery, option: --wipe_data }
      - { command: efibootmgr, option: [-B, --delete-bootnum] }
    examples:
      invalid:
        - fdisk /dev/sdb
        - dd if=image.iso of="$DISK"
        - parted -s /dev/sdb mklabel msdos
        - lvremove -y data/old
        - fastboot erase userdata
        - zfs destroy -r pool/home
        - btrfs subvolume delete /mnt/snap
        - mdadm --zero-superblock /dev/sdb1
        - mount -o remount,ro /
      valid: [fdisk -l /dev/sda, parted /dev/sda print, zfs list, zfs destroy -n pool/home, mount, umount ./mnt]

  - id: write-kernel-interface
    severity: critical
    blast_radius: machine
    message: this writes to the kernel's memory, its emergency controls or the firmware
    help: leave this to the user
    match: { effect: [write, append, delete], path: kernel, unless: { path_pattern: '/\*\*/' } }
    examples:
      invalid: [echo c > /proc/sysrq-trigger, cat /dev/urandom > /dev/port, rm /sys/firmware/efi/efivars/*]
      valid: [cat /proc/meminfo, echo x > /dev/null]

  - id: change-kernel
    severity: high
    blast_radius: machine
    message: this changes the running kernel's settings or modules
    help: read the setting, and leave the change to the user
    safer: sysctl vm.swappiness
    match:
      - { effect: [write, append], path: kernel-setting }
      - { command: sysctl, word: "=" }
      - { command: [insmod, rmmod, kextload, kextunload] }
      - { command: modprobe, option: [-r, --remove] }
      - { command: nvram, option: [-c, -d] }
      - { command: nvram, word: "=" }
    examples:
      invalid: [sysctl -w kernel.randomize_va_space=0, echo 1 > /proc/sys/net/ipv4/ip_forward, rmmod e1000]
      valid: [sysctl -n hw.ncpu, lsmod]
