import { expect, test } from "vitest";
import { classifyAddress } from "./address-guard";

const addresses = {
  public: ["8.8.8.8", "172.32.0.1", "2606:4700::1111", "::ffff:8.8.8.8", "64:ff9b::808:808", "2002:808:808::1"],
  private: [
    ...["127.0.0.1", "127.9.9.9", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "100.64.0.1", "198.18.0.1"],
    ...["::1", "::", "fd12::1", "::ffff:127.0.0.1", "::ffff:a00:1", "::7f00:1", "64:ff9b::a00:1", "2002:c0a8:101::"],
  ],
  forbidden: [
    ...["169.254.7.7", "fe80::1", "fe80::1%eth0", "::ffff:169.254.7.7", "::a9fe:707", "64:ff9b::a9fe:707"],
    ...["2002:a9fe:707::", "224.0.0.1", "ff02::1", "255.255.255.255", "fd00:ec2:0::254", "no address"],
  ],
};

test.each(Object.entries(addresses))("%s addresses are known as such, in every form", (kind, list) => {
  expect(list.filter((address) => classifyAddress(address) !== kind)).toEqual([]);
});
